// One small board in each outside format, written by hand from the formats' descriptions.
export const BOARD = ['*...', '....', '..*.'];

export const RAWVF = `RawVF_Version: Rev6
Player: Zoë
Width: 4
Height: 3
Mines: 2
Board:
*000
0000
00*0
Events:
0.000 lc 4 1 (56 8)
0.000 lr 4 1 (56 8)
0.400 mv 1 1 (8 8)
0.500 rc 1 1 (8 8)
0.550 rr 1 1 (8 8)
1.250 mc 2 1 (24 8)
1.250 mr 2 1 (24 8)
`;

export const TEXTS = {
  'board text': `${BOARD.join('\n')}\n`,
  'a grid under a size line': `3 4\n${BOARD.join('\n')}\n0 0\n`,
  'hex MBF': '04 03 00 02 00 00 02 02\n',
  'a PTT link': 'https://example.org/play?b=43&m=g0g\n',
  RAWVF,
};

export const MBF = Uint8Array.of(4, 3, 0, 2, 0, 0, 2, 2);
