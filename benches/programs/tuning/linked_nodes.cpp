#include <iostream>
#include <vector>
using namespace std;

struct Node {
    int score;
    bool occupied;
    Node* red;
    Node* blue;
};

Node pool[40];
int poolCnt;
Node *startNode, *endNode, *token[4];
int dices[10];
int answer;

Node* newNode(int score, Node* red) {
    Node* node = &pool[poolCnt++];
    node->score = score;
    node->red = red;
    return node;
}

// built backwards from the goal
void makeBoard() {
    endNode = newNode(0, nullptr);
    Node* forty = newNode(40, endNode);
    Node* center = newNode(25, newNode(30, newNode(35, forty)));
    Node* head = forty;
    for (int s = 38; s >= 0; s -= 2) {
        head = newNode(s, head);
        if (s == 10) head->blue = newNode(13, newNode(16, newNode(19, center)));
        if (s == 20) head->blue = newNode(22, newNode(24, center));
        if (s == 30) head->blue = newNode(28, newNode(27, newNode(26, center)));
    }
    startNode = head;
}

Node* moveToken(Node* node, int dist) {
    node = node->blue != nullptr ? node->blue : node->red;
    for (int i = 1; i < dist; i++) {
        if (node == endNode) break;
        node = node->red;
    }
    return node;
}

void simulate(int round, int acc) {
    if (round == 10) {
        if (answer < acc) answer = acc;
        return;
    }
    for (int i = 0; i < 4; i++) {
        Node* before = token[i];
        if (before == endNode) continue;
        Node* after = moveToken(before, dices[round]);
        if (after->occupied) continue;

        before->occupied = false;
        if (after != endNode) after->occupied = true;
        token[i] = after;
        simulate(round + 1, acc + after->score);
        token[i] = before;
        after->occupied = false;
        before->occupied = true;
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> dices[i];
    makeBoard();
    for (int i = 0; i < 4; i++) token[i] = startNode;
    simulate(0, 0);
    cout << answer << '\n';
    return 0;
}
