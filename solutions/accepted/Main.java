// Links the cells as nodes and backtracks, marking the occupied ones.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static class Node {
        final int score;
        final Node next;
        Node shortcut;
        boolean occupied;

        Node(int score, Node next) {
            this.score = score;
            this.next = next;
        }
    }

    static final Node FINISH = new Node(0, null);
    static final int[] dice = new int[10];
    static final Node[] pieces = new Node[4];
    static Node start;

    static Node chain(Node end, int... scores) {
        Node node = end;
        for (int i = scores.length - 1; i >= 0; i--) {
            node = new Node(scores[i], node);
        }
        return node;
    }

    static Node buildBoard() {
        Node forty = new Node(40, FINISH);
        Node centre = chain(forty, 25, 30, 35);
        Node node = forty;
        for (int score = 38; score >= 0; score -= 2) {
            node = new Node(score, node);
            if (score == 10) node.shortcut = chain(centre, 13, 16, 19);
            if (score == 20) node.shortcut = chain(centre, 22, 24);
            if (score == 30) node.shortcut = chain(centre, 28, 27, 26);
        }
        return node;
    }

    static int dfs(int turn) {
        if (turn == dice.length) return 0;
        int best = 0;
        for (int i = 0; i < pieces.length; i++) {
            Node from = pieces[i];
            if (from == FINISH) continue;
            Node to = from.shortcut != null ? from.shortcut : from.next;
            for (int step = 1; step < dice[turn] && to != FINISH; step++) {
                to = to.next;
            }
            if (to != FINISH && to.occupied) continue;

            from.occupied = false;
            to.occupied = true;
            pieces[i] = to;
            best = Math.max(best, to.score + dfs(turn + 1));
            pieces[i] = from;
            to.occupied = false;
            from.occupied = true;
            if (from == start) break; // The later pieces are all on START too.
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        for (int i = 0; i < dice.length; i++) {
            dice[i] = Integer.parseInt(tokens.nextToken());
        }
        start = buildBoard();
        Arrays.fill(pieces, start);
        System.out.println(dfs(0));
    }
}
