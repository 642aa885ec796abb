name: Dice Yut
uuid: 325dba9f-c1fe-4519-8b64-53f94f05f083
source: After problem 17825 of Baekjoon Online Judge
validation: default
limits:
  memory: 512
