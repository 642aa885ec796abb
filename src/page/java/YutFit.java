import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;

/**
 * A guess at which of a probe's values are the turn and the score. It is a rough form of the page's
 * own search, which cannot be asked in the middle of a run. The page checks the plays that it gives.
 */
final class YutFit {
    // The shapes of probes.
    private static final int RECURSION = 0;
    private static final int POINTS = 1;
    private static final int QUEUE = 3;
    private static final int MOST_TURNS = 15;

    /** The site, the score, the turn, the turn's value at the start, and what each move adds to it. */
    final long[] numbers;
    private final int shape;
    private int rating;

    private YutFit(int shape, long... numbers) {
        this.shape = shape;
        this.numbers = numbers;
    }

    /** The line that makes the probed copy follow it. */
    String request() {
        return numbers[0] + " " + shape + " " + numbers[1] + " " + numbers[2] + " " + numbers[3] + " " + numbers[4] + "\n";
    }

    /** Best first. `shapes` has a digit for each site. */
    static ArrayList<YutFit> in(String log, String shapes) {
        // Each is a site and its values, or null for a push onto a queue.
        ArrayList<long[]> entries = new ArrayList<>();
        HashMap<Long, long[]> firsts = new HashMap<>();
        for (String line : log.split("\n")) {
            if (line.matches("@yut sample( -?\\d+)+")) {
                long[] entry = Arrays.stream(line.split(" ")).skip(2).mapToLong(Long::parseLong).toArray();
                entries.add(entry);
                firsts.putIfAbsent(entry[0], entry);
            } else if (line.equals("@yut push")) {
                entries.add(null);
            }
        }
        ArrayList<YutFit> fits = new ArrayList<>();
        for (long[] first : firsts.values()) {
            int shape = shapes.charAt((int) first[0]) - '0';
            for (int score = 0; score < (shape == POINTS ? 1 : first.length - 1); score++) {
                if (shape != RECURSION && shape != POINTS) {
                    fits.add(new YutFit(shape, first[0], score, 0, 0, 1));
                    continue;
                }
                for (int turn = 0; turn < first.length - 1; turn++) {
                    // The first sample is from before the first move, or from after it.
                    for (int[] way : new int[][] {{1, 0}, {1, 1}, {-1, 0}, {-1, -1}}) {
                        fits.add(new YutFit(shape, first[0], score, turn, first[1 + turn] - way[1], way[0]));
                    }
                }
            }
        }
        fits.forEach(fit -> fit.rating = fit.rate(entries));
        fits.removeIf(fit -> fit.rating == 0);
        fits.sort((a, b) -> b.rating - a.rating);
        return fits;
    }

    /** How many different totals it sees reached by a cell's points. 0 if too many moves score otherwise. */
    private int rate(ArrayList<long[]> entries) {
        long[] totals = new long[MOST_TURNS + 1];
        ArrayDeque<Long> queue = new ArrayDeque<>();
        HashSet<Long> reached = new HashSet<>();
        long total = 0;
        int depth = 0;
        int balance = 0;
        for (long[] entry : entries) {
            if (entry == null) {
                queue.add(total);
            } else if (entry[0] == numbers[0]) {
                long turn = shape == QUEUE ? 1 : (entry[1 + (int) numbers[2]] - numbers[3]) * numbers[4];
                if (turn < 0 || turn > Math.min(MOST_TURNS, depth + 1)) {
                    return 0;
                }
                depth = (int) turn;
                long before = shape == QUEUE && !queue.isEmpty() ? queue.remove() : totals[Math.max(depth - 1, 0)];
                total = totals[depth] = depth == 0 ? 0 : entry[1 + (int) numbers[1]] + (shape == POINTS ? before : 0);
                long points = total - before;
                boolean isCell = points >= 0 && points <= 40 && (points % 2 == 0 || "13 19 25 27 35".contains(String.format("%02d", points)));
                balance += isCell ? 1 : -4;
                if (isCell && points > 0) {
                    reached.add(total);
                }
            }
        }
        return balance > 0 ? reached.size() : 0;
    }
}
