#include <bits/stdc++.h>
using namespace std;

vector<int> adj[54];
int v[54], mal[4], n[10];

void add(int here, int there){
    adj[here].push_back(there);
}

void setMap(){
    // 1 is the start, 2..21 the ring, 0 the goal
    for(int i = 1; i <= 20; i++){
        add(i, i + 1);
        v[i + 1] = 2 * i;
    }
    add(21, 0);
    add(6, 31); add(31, 32); add(32, 33); add(33, 51);
    add(11, 36); add(36, 37); add(37, 51);
    add(16, 41); add(41, 42); add(42, 43); add(43, 51);
    add(51, 52); add(52, 53); add(53, 21);
    v[31] = 13; v[32] = 16; v[33] = 19;
    v[36] = 22; v[37] = 24;
    v[41] = 28; v[42] = 27; v[43] = 26;
    v[51] = 25; v[52] = 30; v[53] = 35;
}

int walk(int here, int cnt){
    if(adj[here].size() >= 2){
        here = adj[here][1];
        cnt--;
    }
    while(cnt > 0 && here != 0){
        here = adj[here][0];
        cnt--;
    }
    return here;
}

bool isMal(int where, int idx){
    if(where == 0) return false;
    for(int i = 0; i < 4; i++){
        if(i == idx) continue;
        if(mal[i] == where) return true;
    }
    return false;
}

int go(int here){
    if(here == 10) return 0;
    int ret = 0;
    for(int i = 0; i < 4; i++){
        int temp = mal[i];
        if(temp == 0) continue;
        int there = walk(temp, n[here]);
        if(isMal(there, i)) continue;
        mal[i] = there;
        ret = max(ret, go(here + 1) + v[there]);
        mal[i] = temp;
    }
    return ret;
}

int main(){
    setMap();
    for(int i = 0; i < 10; i++) cin >> n[i];
    fill(mal, mal + 4, 1);
    cout << go(0) << "\n";
    return 0;
}
