#include <iostream>
#include <algorithm>
#define END 21
using namespace std;

int arr[10];
int mal[4];
int board[35];
int turn_to[35];
int point[35];
int check[35];
int result = 0;

void init()
{
	for (int i = 0; i < 21; i++) board[i] = i + 1;
	board[21] = 21;
	for (int i = 22; i < 27; i++) board[i] = i + 1;
	board[27] = 20;
	board[28] = 29; board[29] = 30; board[30] = 25;
	board[31] = 32; board[32] = 25;

	turn_to[5] = 22; turn_to[10] = 31; turn_to[15] = 28;

	for (int i = 1; i <= 20; i++) point[i] = i * 2;
	point[22] = 13; point[23] = 16; point[24] = 19;
	point[25] = 25; point[26] = 30; point[27] = 35;
	point[28] = 28; point[29] = 27; point[30] = 26;
	point[31] = 22; point[32] = 24;
}

void solve(int depth, int total)
{
	if (depth >= 10)
	{
		result = max(result, total);
		return;
	}

	for (int m = 0; m < 4; m++)
	{
		if (mal[m] == END) continue;

		int from = mal[m];
		int to = from;
		for (int k = 0; k < arr[depth]; k++)
		{
			if (k == 0 && turn_to[to] != 0) to = turn_to[to];
			else to = board[to];
		}

		if (to != END && check[to] == 1) continue;

		check[from] = 0;
		check[to] = 1;
		mal[m] = to;

		solve(depth + 1, total + point[to]);

		check[from] = 1;
		check[to] = 0;
		mal[m] = from;
	}
}

int main()
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	for (int i = 0; i < 10; i++) cin >> arr[i];
	init();
	solve(0, 0);
	cout << result << "\n";
	return 0;
}
