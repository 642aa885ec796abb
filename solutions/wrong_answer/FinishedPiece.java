// Bug: nothing stops a piece on FINISH from being chosen again, which wastes the die.
import java.util.Scanner;

public class FinishedPiece {
    private static final int END = 21;
    private static final int[] SCORE = {
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0,
        13, 16, 19, 25, 30, 35, 22, 24, 28, 27, 26,
    };
    private static final int[] RED = {
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, END, END,
        23, 24, 25, 26, 27, 20, 29, 25, 31, 32, 25,
    };

    private final int[] dice = new int[10];
    private final int[] horses = new int[4];
    private int max;

    private static int move(int from, int die) {
        int cell = switch (from) {
            case 5 -> 22;
            case 10 -> 28;
            case 15 -> 30;
            default -> RED[from];
        };
        for (int step = 1; step < die; step++) {
            cell = RED[cell];
        }
        return cell;
    }

    private int firstHorseOn(int cell) {
        for (int i = 0; i < horses.length; i++) {
            if (horses[i] == cell) {
                return i;
            }
        }
        return -1;
    }

    private void play(int turn, int sum) {
        if (turn == dice.length) {
            max = Math.max(max, sum);
            return;
        }
        for (int i = 0; i < horses.length; i++) {
            int from = horses[i];
            int to = move(from, dice[turn]);
            if (firstHorseOn(from) == i && (to == END || firstHorseOn(to) < 0)) {
                horses[i] = to;
                play(turn + 1, sum + SCORE[to]);
                horses[i] = from;
            }
        }
    }

    public static void main(String[] args) {
        FinishedPiece game = new FinishedPiece();
        try (Scanner in = new Scanner(System.in)) {
            for (int i = 0; i < game.dice.length; i++) {
                game.dice[i] = in.nextInt();
            }
        }
        game.play(0, 0);
        System.out.println(game.max);
    }
}
