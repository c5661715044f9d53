package javax.microedition.lcdui;

import java.util.Objects;

/** Something that the user can choose with a soft key. */
public class Command {
    public static final int SCREEN = 1;
    public static final int BACK = 2;
    public static final int CANCEL = 3;
    public static final int OK = 4;
    public static final int HELP = 5;
    public static final int STOP = 6;
    public static final int EXIT = 7;
    public static final int ITEM = 8;

    private final String label;
    private final String longLabel;
    private final int type;
    private final int priority;

    public Command(String label, int commandType, int priority) {
        this(label, null, commandType, priority);
    }

    public Command(String shortLabel, String longLabel, int commandType, int priority) {
        label = Objects.requireNonNull(shortLabel);
        Checks.argument(commandType >= SCREEN && commandType <= ITEM, "command type", commandType);
        this.longLabel = longLabel;
        type = commandType;
        this.priority = priority;
    }

    public String getLabel() {
        return label;
    }

    public String getLongLabel() {
        return longLabel;
    }

    public int getCommandType() {
        return type;
    }

    public int getPriority() {
        return priority;
    }

    /** The profile's own commands have empty labels, and the device names them. */
    final String shownLabel() {
        return this == Alert.DISMISS_COMMAND ? "OK" : this == List.SELECT_COMMAND ? "Select" : label;
    }
}
