package javax.microedition.lcdui;

import java.kvm.midp.Keys;
import java.util.ArrayList;
import java.util.Arrays;

/** The commands on offer, shared out: the one that leads back is on the right, and the rest are on the left. */
final class SoftKeys {
    private final Displayable displayable;
    private final Item item;
    private final ArrayList<Command> left = new ArrayList<>();
    private Command right;

    SoftKeys(Displayable displayable) {
        this.displayable = displayable;
        item = displayable.focusedItem();
        if (item != null) {
            addByPriority(item.commands);
        }
        addByPriority(displayable.offeredCommands());
        for (Command command : left) {
            if (backwardness(command) > (right == null ? 0 : backwardness(right))) {
                right = command;
            }
        }
        if (right == null && left.size() == 2) {
            right = left.get(1);
        }
        left.remove(right);
    }

    private void addByPriority(Command[] commands) {
        Command[] sorted = commands.clone();
        Arrays.sort(sorted, (first, second) -> Integer.compare(first.getPriority(), second.getPriority()));
        for (Command command : sorted) {
            if (!left.contains(command)) {
                left.add(command);
            }
        }
    }

    static int backwardness(Command command) {
        switch (command.getCommandType()) {
            case Command.BACK: return 4;
            case Command.CANCEL: return 3;
            case Command.STOP: return 2;
            case Command.EXIT: return 1;
            default: return 0;
        }
    }

    String[] labels() {
        String leftLabel = left.isEmpty() ? null : left.size() == 1 ? left.get(0).shownLabel() : "Options";
        return new String[] {leftLabel, right == null ? null : right.shownLabel()};
    }

    void press(int key) {
        if (key == Keys.SOFT_RIGHT) {
            if (right != null) {
                perform(right);
            }
        } else if (left.size() == 1) {
            perform(left.get(0));
        } else if (!left.isEmpty()) {
            Stage.setMenu(new Menu(this, left.toArray(new Command[0])));
        }
    }

    void perform(Command command) {
        if (item != null && Copies.indexOf(item.commands, command) >= 0) {
            item.perform(command);
        } else {
            displayable.perform(command);
        }
    }
}
