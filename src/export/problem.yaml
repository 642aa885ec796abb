name: Dice Yut
source: After problem 17825 of Baekjoon Online Judge
validation: default
limits:
  memory: 512
