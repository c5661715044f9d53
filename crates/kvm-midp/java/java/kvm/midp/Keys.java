package java.kvm.midp;

import javax.microedition.lcdui.Canvas;

/** Key codes, which are Nokia's, and which keys are held. */
public final class Keys {
    public static final int UP = -1;
    public static final int DOWN = -2;
    public static final int LEFT = -3;
    public static final int RIGHT = -4;
    public static final int FIRE = -5;
    public static final int SOFT_LEFT = -6;
    public static final int SOFT_RIGHT = -7;
    public static final int CLEAR = -8;
    public static final int SEND = -10;
    public static final int END = -11;

    private static final int[] HELD = new int[16];
    private static int heldCount;
    /** A bit for each game action that was pressed since a game last asked. */
    private static int latched;
    /** Counts presses, and the ends of repeating. A key repeats for as long as the count stays. */
    private static int serial;
    private static int newest;

    private Keys() {}

    /** The game action of a key, or 0. */
    public static int action(int code) {
        switch (code) {
            case UP: case '2': return Canvas.UP;
            case DOWN: case '8': return Canvas.DOWN;
            case LEFT: case '4': return Canvas.LEFT;
            case RIGHT: case '6': return Canvas.RIGHT;
            case FIRE: case '5': return Canvas.FIRE;
            case '7': return Canvas.GAME_A;
            case '9': return Canvas.GAME_B;
            case '*': return Canvas.GAME_C;
            case '#': return Canvas.GAME_D;
            default: return 0;
        }
    }

    public static int code(int action) {
        switch (action) {
            case Canvas.UP: return UP;
            case Canvas.DOWN: return DOWN;
            case Canvas.LEFT: return LEFT;
            case Canvas.RIGHT: return RIGHT;
            case Canvas.FIRE: return FIRE;
            case Canvas.GAME_A: return '7';
            case Canvas.GAME_B: return '9';
            case Canvas.GAME_C: return '*';
            case Canvas.GAME_D: return '#';
            default: throw new IllegalArgumentException("No such game action: " + action);
        }
    }

    public static String name(int code) {
        switch (code) {
            case UP: return "Up";
            case DOWN: return "Down";
            case LEFT: return "Left";
            case RIGHT: return "Right";
            case FIRE: return "Select";
            case SOFT_LEFT: return "Soft1";
            case SOFT_RIGHT: return "Soft2";
            case CLEAR: return "Clear";
            case SEND: return "Send";
            case END: return "End";
            default:
                if (code <= 0 || code > Character.MAX_VALUE) {
                    throw new IllegalArgumentException("No such key: " + code);
                }
                return String.valueOf((char) code);
        }
    }

    /** The space bar is a second fire key, wherever it does not type. */
    public static int fireForSpace(int code) {
        return code == ' ' ? FIRE : code;
    }

    /** Notes that a key went down, and tells whether it was up. */
    public static synchronized boolean press(int code) {
        if (indexOf(code) >= 0 || heldCount == HELD.length) {
            return false;
        }
        HELD[heldCount++] = code;
        latched |= bit(code);
        newest = code;
        serial++;
        return true;
    }

    /** Notes that a key went up, and tells whether it was down. */
    public static synchronized boolean release(int code) {
        int index = indexOf(code);
        if (index >= 0) {
            HELD[index] = HELD[--heldCount];
            serial += newest == code ? 1 : 0;
        }
        return index >= 0;
    }

    public static int serial() {
        return serial;
    }

    /** A bit for each game action that is held, or was pressed since the last call. */
    public static synchronized int takeStates() {
        int states = latched;
        latched = 0;
        for (int i = 0; i < heldCount; i++) {
            states |= bit(HELD[i]);
        }
        return states;
    }

    /** Makes the keys that are held count for nothing until they are pressed again, as a new screen needs. */
    public static synchronized void forget() {
        heldCount = 0;
        latched = 0;
        serial++;
    }

    private static int bit(int code) {
        return 1 << action(fireForSpace(code)) & ~1;
    }

    private static int indexOf(int code) {
        int index = heldCount - 1;
        while (index >= 0 && HELD[index] != code) {
            index--;
        }
        return index;
    }
}
