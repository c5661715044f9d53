package javax.microedition.lcdui;

/** A screen that is one choice. */
public class List extends Screen implements Choice {
    public static final Command SELECT_COMMAND = new Command("", Command.SCREEN, 0);

    private final ChoiceGroup choice;
    private final boolean isImplicit;
    private Command selectCommand = SELECT_COMMAND;

    public List(String title, int listType) {
        this(title, listType, new String[0], null);
    }

    public List(String title, int listType, String[] strings, Image[] images) {
        super(title);
        choice = new ChoiceGroup(null, listType, strings, images, POPUP);
        isImplicit = listType == IMPLICIT;
        pane.setItems(new Item[] {choice});
    }

    public void setSelectCommand(Command command) {
        if (isImplicit) {
            if (command != null && command != SELECT_COMMAND) {
                addCommand(command);
            }
            selectCommand = command;
            refresh();
        }
    }

    @Override
    public void removeCommand(Command command) {
        selectCommand = selectCommand == command ? null : selectCommand;
        super.removeCommand(command);
    }

    /** With no other use for the left soft key, it selects. */
    @Override
    final Command[] offeredCommands() {
        Command[] own = commands;
        boolean hasFreeKey = own.length == 0 || own.length == 1 && SoftKeys.backwardness(own[0]) > 0;
        boolean selects = isImplicit && selectCommand == SELECT_COMMAND && choice.size() > 0;
        return hasFreeKey && selects ? Copies.including(own, SELECT_COMMAND) : own;
    }

    @Override
    final void changed(Item item) {
        Command command = selectCommand;
        if (isImplicit && command != null) {
            perform(command);
        }
    }

    @Override
    public int size() {
        return choice.size();
    }

    @Override
    public String getString(int index) {
        return choice.getString(index);
    }

    @Override
    public Image getImage(int index) {
        return choice.getImage(index);
    }

    @Override
    public int append(String text, Image image) {
        return choice.append(text, image);
    }

    @Override
    public void insert(int index, String text, Image image) {
        choice.insert(index, text, image);
    }

    @Override
    public void set(int index, String text, Image image) {
        choice.set(index, text, image);
    }

    @Override
    public void delete(int index) {
        choice.delete(index);
    }

    @Override
    public void deleteAll() {
        choice.deleteAll();
    }

    @Override
    public boolean isSelected(int index) {
        return choice.isSelected(index);
    }

    @Override
    public int getSelectedIndex() {
        return choice.getSelectedIndex();
    }

    @Override
    public int getSelectedFlags(boolean[] flags) {
        return choice.getSelectedFlags(flags);
    }

    @Override
    public void setSelectedIndex(int index, boolean selected) {
        choice.setSelectedIndex(index, selected);
    }

    @Override
    public void setSelectedFlags(boolean[] flags) {
        choice.setSelectedFlags(flags);
    }

    @Override
    public int getFitPolicy() {
        return choice.getFitPolicy();
    }

    @Override
    public void setFitPolicy(int policy) {
        choice.setFitPolicy(policy);
    }

    @Override
    public Font getFont(int index) {
        return choice.getFont(index);
    }

    @Override
    public void setFont(int index, Font font) {
        choice.setFont(index, font);
    }
}
