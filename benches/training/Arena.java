/** Game logic on grids and fields: cells that live and die, a flood of distances, sprites that chase, and drawing. */
public class Arena {
    static final int WIDTH = 48, HEIGHT = 40;
    static final int[] ACROSS = {1, -1, 0, 0}, DOWN = {0, 0, 1, -1};
    static int frames;

    static class Sprite {
        int x, y, facing, energy = 50;
        boolean resting;
    }

    boolean[][] walls = new boolean[HEIGHT][WIDTH], spare = new boolean[HEIGHT][WIDTH];
    final int[][] distances = new int[HEIGHT][WIDTH];
    final int[] queue = new int[WIDTH * HEIGHT], pixels = new int[WIDTH * HEIGHT];
    final Sprite[] sprites = new Sprite[300];
    int state = 5, score;

    int roll(int sides) {
        state = state * 214013 + 2531011;
        return (state >> 16 & 0x7fff) % sides;
    }

    boolean isFree(int x, int y) {
        return x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT && !walls[y][x];
    }

    void breed() {
        for (int y = 1; y < HEIGHT - 1; y++) {
            for (int x = 1; x < WIDTH - 1; x++) {
                int near = 0;
                for (int way = 0; way < 4; way++) if (walls[y + DOWN[way]][x + ACROSS[way]]) near++;
                spare[y][x] = near > 2 || roll(5) == 0;
            }
        }
        boolean[][] old = walls;
        walls = spare;
        spare = old;
    }

    void flood() {
        for (int y = 0; y < HEIGHT; y++) for (int x = 0; x < WIDTH; x++) distances[y][x] = -1;
        int head = 0, tail = 0;
        queue[tail++] = distances[0][0] = 0;
        while (head < tail) {
            int cell = queue[head++], x = cell % WIDTH, y = cell / WIDTH;
            for (int way = 0; way < 4; way++) {
                int toX = x + ACROSS[way], toY = y + DOWN[way];
                if (!isFree(toX, toY) || distances[toY][toX] >= 0) continue;
                distances[toY][toX] = distances[y][x] + 1;
                queue[tail++] = toY * WIDTH + toX;
            }
        }
    }

    void move(Sprite sprite) {
        if (sprite.resting) {
            sprite.resting = ++sprite.energy < 20;
        } else if (isFree(sprite.x + ACROSS[sprite.facing], sprite.y + DOWN[sprite.facing])) {
            switch (sprite.facing) {
                case 0: sprite.x++; break;
                case 1: sprite.x--; break;
                case 2: sprite.y++; break;
                default: sprite.y--;
            }
            score += distances[sprite.y][sprite.x];
            if (--sprite.energy == 0) sprite.resting = true;
        } else {
            sprite.facing = (sprite.facing + 1 + roll(3)) & 3;
        }
    }

    void draw() {
        for (int y = 0, at = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++, at++) {
                pixels[at] = walls[y][x] ? 0xffffff : (pixels[at] >> 1 & 0x7f7f7f) + (distances[y][x] << 8);
            }
        }
    }

    public static void main(String[] args) {
        Arena arena = new Arena();
        for (int i = 0; i < arena.sprites.length; i++) arena.sprites[i] = new Sprite();
        for (; frames < 500; frames++) {
            arena.breed();
            arena.flood();
            for (int turn = 0; turn < 10; turn++) for (Sprite sprite : arena.sprites) arena.move(sprite);
            arena.draw();
        }
        System.out.println(arena.score + " " + arena.pixels[777]);
    }
}
