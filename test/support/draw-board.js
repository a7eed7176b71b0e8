/** Runs in a page, so it uses nothing from outside. Draws a `madeUpGame`, and gives it as a data URL. */
export function drawBoard(game) {
  const { view, tile, cell, colours, font } = game;
  const { width, height } = cell;
  const [boardWidth, boardHeight] = [width * view[0].length, height * view.length];
  const border = (game.margin + game.frame) * width;
  const top = border + game.toolbar * height;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.round(boardWidth + 2 * border + (game.hasSidebar ? 260 : 0)),
    height: Math.round(top + boardHeight + border),
  });
  const pen = canvas.getContext('2d');
  const css = ({ hue, saturation, lightness }, lighter = 0) =>
    `hsl(${hue} ${saturation}% ${lightness + lighter}%)`;
  const contrasting = (colour) => css(colour, colour.lightness > 50 ? -55 : 55);

  function box(fill, [x, y, across, down], rounding = 0) {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(x, y, across, down, rounding);
    pen.fill();
  }

  /** In a cell's own units, as are the three after it. */
  function polygon(fill, ...points) {
    pen.fillStyle = fill;
    pen.beginPath();
    for (const [x, y] of points) pen.lineTo(x, y);
    pen.fill();
  }

  function drawTile(isHidden, isOdd) {
    const colour = isHidden ? colours.hidden : colours.open;
    let fill = css(colour, tile === 'chequer' && isOdd ? -4 : 0);
    if (isHidden && game.isShaded && tile !== 'merged') {
      fill = pen.createLinearGradient(0, 0, 0.3, 1);
      fill.addColorStop(0, css(colour, 5));
      fill.addColorStop(1, css(colour, -5));
    }
    const edge = Math.max(game.edge, 1.2 / width);
    if (tile === 'gaps') {
      box(css(colours.open, colours.open.lightness > 50 ? -60 : 20), [0, 0, 1.02, 1.02]);
      box(fill, [edge / 2, edge / 2, 1 - edge, 1 - edge], game.rounding);
    } else if (tile === 'bevel' && isHidden) {
      box(css(colour, -28), [0, 0, 1.02, 1.02]);
      polygon(css(colour, 24), [0, 0], [1, 0], [0, 1]);
      box(fill, [edge, edge, 1 - 2 * edge, 1 - 2 * edge]);
    } else {
      const line = ['bevel', 'lines'].includes(tile) ? Math.max(edge / 2, 1 / width) : 0;
      if (line) box(css(colours.line), [0, 0, 1.02, 1.02]);
      box(fill, [line, line, 1.02 - line, 1.02 - line]);
    }
  }

  function drawFlag() {
    const cloth = css(colours.flag);
    const pole = contrasting(colours.hidden);
    if (game.flag === 'disc') return box(cloth, [0.28, 0.28, 0.44, 0.44], 0.22);
    const x = game.flag === 'left' ? 0.52 : 0.3;
    box(pole, [x, 0.22, 0.06, 0.56]);
    if (game.flag === 'square') return box(cloth, [x + 0.06, 0.22, 0.38, 0.3]);
    box(pole, [x - 0.14, 0.72, 0.34, 0.07]);
    const tip = game.flag === 'left' ? 0.2 : 0.76;
    return polygon(cloth, [x + 0.03, 0.2], [tip, 0.37], [x + 0.03, 0.54]);
  }

  function drawDigit(digit, isDim) {
    const isPixels = font.family === 'pixels';
    const size = isPixels ? 16 : 96;
    const small = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const ink = small.getContext('2d', { willReadFrequently: true });
    ink.font = `${font.weight} ${size * font.size}px ${isPixels ? 'sans-serif' : font.family}`;
    ink.fillStyle = css(colours.digits[digit - 1]);
    ink.textAlign = 'center';
    ink.fillText(digit, size / 2, Math.round(size * (0.5 + 0.36 * font.size)));
    Object.assign(pen, {
      imageSmoothingEnabled: !isPixels,
      imageSmoothingQuality: 'high',
      globalAlpha: isDim ? 0.3 : 1,
    });
    pen.drawImage(small, 0, 0, 1, 1);
  }

  function drawWindow() {
    box(css(colours.page), [0, 0, canvas.width, canvas.height]);
    const frame = game.frame * width;
    const left = border - frame;
    box(css(colours.panel), [left, left, boardWidth + 2 * frame, top - left + boardHeight + frame]);
    pen.font = `700 ${height * 0.8}px sans-serif`;
    pen.textBaseline = 'middle';
    if (game.toolbar) {
      const middle = left + (game.toolbar * height) / 2;
      box('gold', [border + boardWidth / 2 - width / 2, middle - height / 2, width, height], width);
      pen.fillStyle = contrasting(colours.panel);
      pen.fillText('042', border + width / 3, middle);
      pen.fillText('1:37', border + boardWidth - 2.3 * width, middle);
    }
    pen.font = '15px sans-serif';
    pen.fillStyle = contrasting(colours.page);
    for (let y = 20; game.hasSidebar && y < canvas.height; y += 23) {
      pen.fillText(`${y % 7}. Best time of day ${y}: ${y * 13} s`, boardWidth + 2 * border + 24, y);
    }
  }

  drawWindow();
  view.forEach((text, row) => {
    [...text].forEach((symbol, column) => {
      pen.save();
      pen.transform(width, 0, 0, height, border + column * width, top + row * height);
      drawTile('?F'.includes(symbol), (row + column) % 2 === 1);
      if (symbol === 'F') drawFlag();
      if (/[1-8]/.test(symbol)) drawDigit(symbol, game.hasDimDigits && (row * column) % 3 === 0);
      pen.restore();
    });
  });
  return canvas.toDataURL(game.type, 0.75);
}
