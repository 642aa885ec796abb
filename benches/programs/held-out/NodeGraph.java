import java.util.Scanner;

public class NodeGraph {

	static class Spot {
		final int point;
		Spot red;
		Spot blue;

		Spot(int point) {
			this.point = point;
		}
	}

	static int[] roll = new int[10];
	static Spot[] piece = new Spot[4]; // null once it is home
	static int best = 0;

	public static void main(String[] args) {
		Scanner scanner = new Scanner(System.in);
		for (int i = 0; i < roll.length; i++) {
			roll[i] = scanner.nextInt();
		}

		Spot[] outer = new Spot[21];
		for (int i = 0; i < 21; i++) {
			outer[i] = new Spot(i * 2);
			if (i > 0) {
				outer[i - 1].red = outer[i];
			}
		}
		Spot middle = chain(new int[] { 25, 30, 35 }, outer[20]);
		outer[5].blue = chain(new int[] { 13, 16, 19 }, middle);
		outer[10].blue = chain(new int[] { 22, 24 }, middle);
		outer[15].blue = chain(new int[] { 28, 27, 26 }, middle);

		for (int i = 0; i < 4; i++) {
			piece[i] = outer[0];
		}
		recur(0, 0);
		System.out.println(best);
	}

	static Spot chain(int[] points, Spot tail) {
		for (int i = points.length - 1; i >= 0; i--) {
			Spot spot = new Spot(points[i]);
			spot.red = tail;
			tail = spot;
		}
		return tail;
	}

	static boolean canGo(Spot target) {
		for (Spot other : piece) {
			if (other == target) {
				return false;
			}
		}
		return true;
	}

	static void recur(int depth, int score) {
		if (depth == 10) {
			best = Math.max(best, score);
			return;
		}

		for (int i = 0; i < 4; i++) {
			Spot saved = piece[i];
			if (saved == null) {
				continue;
			}

			Spot spot = saved.blue == null ? saved.red : saved.blue;
			int left = roll[depth] - 1;
			while (left > 0 && spot != null) {
				spot = spot.red;
				left--;
			}

			if (spot == null) {
				piece[i] = null;
				recur(depth + 1, score);
			} else if (canGo(spot)) {
				piece[i] = spot;
				recur(depth + 1, score + spot.point);
			}
			piece[i] = saved;
		}
	}
}
