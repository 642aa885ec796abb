#include <cstdio>

struct Horse {
	int way, step;
	bool goal;
};

// every way is written out from the start, and 0 past its end
int Way[4][30] = {
	{ 0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40 },
	{ 0,2,4,6,8,10,13,16,19,25,30,35,40 },
	{ 0,2,4,6,8,10,12,14,16,18,20,22,24,25,30,35,40 },
	{ 0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,28,27,26,25,30,35,40 }
};
int Dice[10];
bool Visit[4][30];
Horse H[4];
int Answer;

void Mark(int way, int step, bool flag)
{
	int s = Way[way][step];
	if (s == 40) {
		Visit[0][20] = Visit[1][12] = Visit[2][16] = Visit[3][22] = flag;
	}
	else if (way != 0 && s == 25) {
		Visit[1][9] = Visit[2][13] = Visit[3][19] = flag;
	}
	else if (way != 0 && s == 30 && step != 15) {
		Visit[1][10] = Visit[2][14] = Visit[3][20] = flag;
	}
	else if (s == 35) {
		Visit[1][11] = Visit[2][15] = Visit[3][21] = flag;
	}
	else Visit[way][step] = flag;
}

void Play(int cnt, int score)
{
	if (cnt == 10) {
		if (score > Answer) Answer = score;
		return;
	}
	for (int i = 0; i < 4; i++) {
		if (H[i].goal == true) continue;
		Horse old = H[i];
		Horse now = old;
		now.step += Dice[cnt];
		if (now.way == 0) {
			if (now.step == 5) now.way = 1;
			else if (now.step == 10) now.way = 2;
			else if (now.step == 15) now.way = 3;
		}
		if (Way[now.way][now.step] == 0) now.goal = true;
		else if (Visit[now.way][now.step] == true) continue;

		Mark(old.way, old.step, false);
		Mark(now.way, now.step, true);
		H[i] = now;
		Play(cnt + 1, score + Way[now.way][now.step]);
		H[i] = old;
		Mark(now.way, now.step, false);
		Mark(old.way, old.step, true);
	}
}

int main(void)
{
	for (int i = 0; i < 10; i++) scanf("%d", &Dice[i]);
	Play(0, 0);
	printf("%d", Answer);
	return 0;
}
