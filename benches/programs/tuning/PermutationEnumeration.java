import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class PermutationEnumeration {
	// all four roads in one array, each ending in a 0 for the goal
	static int[] map = {
		0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0, // 0-21
		10, 13, 16, 19, 25, 30, 35, 40, 0, // 22-30
		20, 22, 24, 25, 30, 35, 40, 0, // 31-38
		30, 28, 27, 26, 25, 30, 35, 40, 0 // 39-47
	};
	static int[] input, order;
	static int answer;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		input = new int[10];
		order = new int[10];
		for (int i = 0; i < 10; i++) input[i] = Integer.parseInt(st.nextToken());
		perm(0);
		System.out.println(answer);
	}

	private static void perm(int cnt) {
		if (cnt == 10) {
			answer = Math.max(answer, game());
			return;
		}
		for (int i = 0; i < 4; i++) {
			order[cnt] = i;
			perm(cnt + 1);
		}
	}

	private static int game() {
		int[] pos = new int[4];
		int score = 0;
		for (int i = 0; i < 10; i++) {
			int p = pos[order[i]];
			if (p == -1) return 0;
			for (int d = 0; d < input[i]; d++) {
				p++;
				if (map[p] == 0) break;
			}
			if (map[p] == 0) {
				pos[order[i]] = -1;
				continue;
			}

			if (p == 5) p = 22;
			else if (p == 10) p = 31;
			else if (p == 15) p = 39;
			else if (map[p] == 40) p = 20;
			else if (p >= 34 && p <= 36) p -= 8;
			else if (p >= 43) p -= 17;

			for (int j = 0; j < 4; j++) {
				if (pos[j] == p) return 0;
			}
			pos[order[i]] = p;
			score += map[p];
		}
		return score;
	}
}
