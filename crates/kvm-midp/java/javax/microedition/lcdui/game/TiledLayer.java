package javax.microedition.lcdui.game;

import java.util.Arrays;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A grid of cells, each of which is empty or shows a tile of one image. */
public class TiledLayer extends Layer {
    final int columns;
    final int rows;
    Image image;
    int cellWidth;
    int cellHeight;
    private final int[] cells;
    private int tileCount;
    /** The static tile for each animated one, from -1 down. */
    private int[] animated = {};

    public TiledLayer(int columns, int rows, Image image, int tileWidth, int tileHeight) {
        if (columns < 1 || rows < 1) {
            throw new IllegalArgumentException("A tiled layer needs a column and a row");
        }
        this.columns = columns;
        this.rows = rows;
        cells = new int[(int) Math.min((long) columns * rows, Integer.MAX_VALUE)];
        useTiles(image, tileWidth, tileHeight);
    }

    public void setStaticTileSet(Image image, int tileWidth, int tileHeight) {
        useTiles(image, tileWidth, tileHeight);
    }

    private void useTiles(Image tiles, int tileWidth, int tileHeight) {
        int count = countParts(tiles, tileWidth, tileHeight);
        if (count < tileCount) {
            Arrays.fill(cells, 0);
            animated = new int[0];
        }
        tileCount = count;
        image = tiles;
        cellWidth = tileWidth;
        cellHeight = tileHeight;
        width = columns * tileWidth;
        height = rows * tileHeight;
    }

    public int createAnimatedTile(int staticTile) {
        checkIndex(staticTile, tileCount + 1);
        animated = Arrays.copyOf(animated, animated.length + 1);
        animated[animated.length - 1] = staticTile;
        return -animated.length;
    }

    public void setAnimatedTile(int animatedTile, int staticTile) {
        animated[checkIndex(~animatedTile, animated.length)] = checkIndex(staticTile, tileCount + 1);
    }

    public int getAnimatedTile(int animatedTile) {
        return animated[checkIndex(~animatedTile, animated.length)];
    }

    public int getCell(int column, int row) {
        return cells[checkIndex(row, rows) * columns + checkIndex(column, columns)];
    }

    public void setCell(int column, int row, int tile) {
        cells[checkIndex(row, rows) * columns + checkIndex(column, columns)] = checkTile(tile);
    }

    public void fillCells(int column, int row, int columnCount, int rowCount, int tile) {
        if ((columnCount | rowCount) < 0) {
            throw new IllegalArgumentException("A negative number of cells");
        }
        checkIndex(columnCount, columns - checkIndex(column, columns) + 1);
        checkIndex(rowCount, rows - checkIndex(row, rows) + 1);
        checkTile(tile);
        for (int start = row * columns + column; rowCount-- > 0; start += columns) {
            Arrays.fill(cells, start, start + columnCount, tile);
        }
    }

    private int checkTile(int tile) {
        checkIndex(tile < 0 ? ~tile : tile, tile < 0 ? animated.length : tileCount + 1);
        return tile;
    }

    public final int getCellWidth() {
        return cellWidth;
    }

    public final int getCellHeight() {
        return cellHeight;
    }

    public final int getColumns() {
        return columns;
    }

    public final int getRows() {
        return rows;
    }

    /** The static tile that a cell shows, or 0. */
    final int tileAt(int column, int row) {
        int tile = cells[row * columns + column];
        return tile < 0 ? animated[~tile] : tile;
    }

    @Override
    public final void paint(Graphics g) {
        int left = g.getClipX() - x;
        int top = g.getClipY() - y;
        if (!isVisible) {
            return;
        }
        int firstColumn = Math.max(0, left / cellWidth);
        int endColumn = Math.min(columns, (left + g.getClipWidth() - 1) / cellWidth + 1);
        int endRow = Math.min(rows, (top + g.getClipHeight() - 1) / cellHeight + 1);
        int tilesAcross = image.getWidth() / cellWidth;
        for (int row = Math.max(0, top / cellHeight); row < endRow; row++) {
            for (int column = firstColumn; column < endColumn; column++) {
                int index = tileAt(column, row) - 1;
                if (index >= 0) {
                    g.drawRegion(image, index % tilesAcross * cellWidth, index / tilesAcross * cellHeight,
                            cellWidth, cellHeight, 0, x + column * cellWidth, y + row * cellHeight, 0);
                }
            }
        }
    }
}
