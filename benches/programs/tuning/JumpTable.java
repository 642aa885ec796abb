import java.util.Scanner;

public class JumpTable {
    static int[][] jump = {
        {1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}, {3, 4, 5, 6, 7},
        {4, 5, 6, 7, 8}, {5, 6, 7, 8, 9}, {20, 21, 22, 28, 29},
        {7, 8, 9, 10, 11}, {8, 9, 10, 11, 12}, {9, 10, 11, 12, 13},
        {10, 11, 12, 13, 14}, {23, 24, 28, 29, 30}, {12, 13, 14, 15, 16},
        {13, 14, 15, 16, 17}, {14, 15, 16, 17, 18}, {15, 16, 17, 18, 19},
        {25, 26, 27, 28, 29}, {17, 18, 19, 31, 32}, {18, 19, 31, 32, 32},
        {19, 31, 32, 32, 32}, {31, 32, 32, 32, 32}, {21, 22, 28, 29, 30},
        {22, 28, 29, 30, 31}, {28, 29, 30, 31, 32}, {24, 28, 29, 30, 31},
        {28, 29, 30, 31, 32}, {26, 27, 28, 29, 30}, {27, 28, 29, 30, 31},
        {28, 29, 30, 31, 32}, {29, 30, 31, 32, 32}, {30, 31, 32, 32, 32},
        {31, 32, 32, 32, 32}, {32, 32, 32, 32, 32},
    };
    static int[] value = {
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
        13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 40, 0
    };
    static int[] dice = new int[10];
    static int[] horses = new int[4];
    static boolean[] used = new boolean[33];
    static int max = Integer.MIN_VALUE;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) {
            dice[i] = sc.nextInt();
        }
        backtracking(0, 0);
        System.out.println(max);
    }

    static void backtracking(int turn, int sum) {
        if (turn == 10) {
            max = Math.max(max, sum);
            return;
        }
        for (int h = 0; h < 4; h++) {
            int now = horses[h];
            if (now == 32) continue; // already arrived
            int next = jump[now][dice[turn] - 1];
            if (next < 32 && used[next]) continue;

            horses[h] = next;
            used[now] = false;
            used[next] = true;
            backtracking(turn + 1, sum + value[next]);
            used[next] = false;
            used[now] = true;
            horses[h] = now;
        }
    }
}
