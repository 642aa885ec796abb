import java.io.*;
import java.util.*;

public class LinkedNodes {
    static class Node {
        int val;
        boolean isEmpty = true;
        boolean isEnd;
        Node next, fast;

        Node(int val) {
            this.val = val;
        }

        Node add(int v) {
            next = new Node(v);
            return next;
        }
    }

    static Node start;
    static Node[] markers = new Node[4];
    static int[] nums = new int[10];
    static int res;

    static Node find(int val) {
        Node n = start;
        while (n.val != val) n = n.next;
        return n;
    }

    static void init() {
        start = new Node(0);
        Node temp = start;
        for (int i = 2; i <= 40; i += 2) temp = temp.add(i);
        Node end = temp.add(0);
        end.isEnd = true;
        end.next = end;

        Node cross = new Node(25);
        cross.add(30).add(35).next = find(40);

        temp = new Node(13);
        find(10).fast = temp;
        temp.add(16).add(19).next = cross;

        temp = new Node(22);
        find(20).fast = temp;
        temp.add(24).next = cross;

        temp = new Node(28);
        find(30).fast = temp;
        temp.add(27).add(26).next = cross;
    }

    static void dfs(int idx, int total) {
        if (idx >= 10) {
            if (total > res) res = total;
            return;
        }
        for (int m = 0; m < 4; m++) {
            Node origin = markers[m];
            if (origin.isEnd) continue;
            Node cur = origin;
            for (int step = 1; step <= nums[idx]; step++) {
                if (step == 1 && cur.fast != null) cur = cur.fast;
                else cur = cur.next;
            }
            if (cur.isEmpty || cur.isEnd) {
                origin.isEmpty = true;
                cur.isEmpty = false;
                markers[m] = cur;
                dfs(idx + 1, total + cur.val);
                markers[m] = origin;
                cur.isEmpty = true;
                origin.isEmpty = false;
            }
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] line = in.readLine().trim().split(" ");
        for (int i = 0; i < 10; i++) nums[i] = Integer.parseInt(line[i]);
        init();
        Arrays.fill(markers, start);
        dfs(0, 0);
        System.out.print(res);
    }
}
