package javax.microedition.lcdui;

/** A choice in a form. A {@link List} is a screen with one. */
public class ChoiceGroup extends Item implements Choice {
    private final int type;
    private ChoiceElement[] elements = {};
    /** The selection, unless the choice is multiple. */
    private int selected;
    /** The element with the focus. In an implicit choice it is the selection. */
    private int cursor;
    private int fitPolicy;
    private boolean isOpen;

    public ChoiceGroup(String label, int choiceType) {
        this(label, choiceType, new String[0], null);
    }

    public ChoiceGroup(String label, int choiceType, String[] strings, Image[] images) {
        this(label, choiceType, strings, images, IMPLICIT);
    }

    ChoiceGroup(String label, int choiceType, String[] strings, Image[] images, int forbiddenType) {
        super(label);
        boolean isKnown = choiceType >= EXCLUSIVE && choiceType <= POPUP;
        Checks.argument(isKnown && choiceType != forbiddenType, "type", choiceType);
        type = choiceType;
        elements = new ChoiceElement[strings.length];
        if (images != null) {
            Checks.argument(images.length == strings.length, "number of images", images.length);
        }
        for (int i = 0; i < strings.length; i++) {
            elements[i] = new ChoiceElement(strings[i], images == null ? null : images[i]);
        }
    }

    private ChoiceElement at(int index) {
        ChoiceElement[] all = elements;
        return all[Checks.index(index, all.length)];
    }

    @Override
    public int size() {
        return elements.length;
    }

    @Override
    public String getString(int index) {
        return at(index).text;
    }

    @Override
    public Image getImage(int index) {
        return at(index).image;
    }

    @Override
    public int append(String text, Image image) {
        synchronized (Stage.LOCK) {
            add(elements.length, text, image);
            return elements.length - 1;
        }
    }

    @Override
    public void insert(int index, String text, Image image) {
        synchronized (Stage.LOCK) {
            add(index, text, image);
        }
    }

    private void add(int index, String text, Image image) {
        elements = Copies.inserting(elements, index, new ChoiceElement(text, image));
        if (elements.length > 1) {
            selected += index <= selected ? 1 : 0;
            cursor += index <= cursor ? 1 : 0;
        }
        refresh();
    }

    @Override
    public void set(int index, String text, Image image) {
        synchronized (Stage.LOCK) {
            ChoiceElement old = at(index);
            ChoiceElement element = new ChoiceElement(text, image);
            element.font = old.font;
            element.isChecked = old.isChecked;
            elements[index] = element;
        }
        refresh();
    }

    @Override
    public void delete(int index) {
        synchronized (Stage.LOCK) {
            elements = Copies.deleting(elements, index);
            selected -= selected > 0 && (index < selected || selected == elements.length) ? 1 : 0;
            cursor -= cursor > 0 && (index < cursor || cursor == elements.length) ? 1 : 0;
        }
        refresh();
    }

    @Override
    public void deleteAll() {
        synchronized (Stage.LOCK) {
            elements = new ChoiceElement[0];
            selected = 0;
            cursor = 0;
        }
        refresh();
    }

    @Override
    public boolean isSelected(int index) {
        return isSelected(at(index), index);
    }

    private boolean isSelected(ChoiceElement element, int index) {
        return type == MULTIPLE ? element.isChecked : index == selected;
    }

    @Override
    public int getSelectedIndex() {
        return type == MULTIPLE || elements.length == 0 ? -1 : selected;
    }

    @Override
    public int getSelectedFlags(boolean[] flags) {
        ChoiceElement[] all = elements;
        Checks.argument(flags.length >= all.length, "number of flags", flags.length);
        int count = 0;
        for (int i = 0; i < flags.length; i++) {
            flags[i] = i < all.length && isSelected(all[i], i);
            count += flags[i] ? 1 : 0;
        }
        return count;
    }

    @Override
    public void setSelectedIndex(int index, boolean isSelected) {
        synchronized (Stage.LOCK) {
            at(index).isChecked = isSelected;
            if (isSelected && type != MULTIPLE) {
                select(index);
            }
        }
        refresh();
    }

    @Override
    public void setSelectedFlags(boolean[] flags) {
        synchronized (Stage.LOCK) {
            Checks.argument(flags.length >= elements.length, "number of flags", flags.length);
            int first = 0;
            for (int i = elements.length - 1; i >= 0; i--) {
                elements[i].isChecked = flags[i];
                first = flags[i] ? i : first;
            }
            if (type != MULTIPLE) {
                select(first);
            }
        }
        refresh();
    }

    private void select(int index) {
        selected = index;
        cursor = index;
        Screen screen = owner;
        if (screen instanceof List) {
            screen.pane.reveal(this);
        }
    }

    @Override
    public int getFitPolicy() {
        return fitPolicy;
    }

    @Override
    public void setFitPolicy(int policy) {
        Checks.argument(policy >= TEXT_WRAP_DEFAULT && policy <= TEXT_WRAP_OFF, "fit policy", policy);
        fitPolicy = policy;
        refresh();
    }

    @Override
    public Font getFont(int index) {
        return at(index).font;
    }

    @Override
    public void setFont(int index, Font font) {
        at(index).font = font == null ? Theme.PLAIN : font;
        refresh();
    }

    private boolean isClosed() {
        return type == POPUP && !isOpen;
    }

    private int rowType() {
        return type == POPUP && isOpen ? EXCLUSIVE : type;
    }

    private int rowHeight(ChoiceElement[] all, int index, int atWidth) {
        return isClosed() && index != selected ? 0 : all[index].height(rowType(), fitPolicy != TEXT_WRAP_OFF, atWidth);
    }

    private int heightAbove(int index, int atWidth) {
        ChoiceElement[] all = elements;
        int sum = 0;
        for (int i = 0; i < index && i < all.length; i++) {
            sum += rowHeight(all, i, atWidth);
        }
        return sum;
    }

    @Override
    final int contentHeight(int atWidth) {
        return heightAbove(Integer.MAX_VALUE, atWidth);
    }

    @Override
    final void paintContent(Graphics g, int contentHeight, boolean isFocused) {
        ChoiceElement[] all = elements;
        for (int i = 0, top = 0; i < all.length && top < g.getClipY() + g.getClipHeight(); i++) {
            int rowHeight = rowHeight(all, i, width);
            if (rowHeight > 0 && top + rowHeight > g.getClipY()) {
                boolean isHighlighted = isFocused && (i == cursor || isClosed());
                all[i].paint(g, rowType(), fitPolicy != TEXT_WRAP_OFF, top, width, isSelected(all[i], i),
                        isHighlighted);
            }
            top += rowHeight;
        }
    }

    @Override
    final boolean isFocusable() {
        return elements.length > 0 || super.isFocusable();
    }

    @Override
    final void focusGained(int direction) {
        if (direction != 0 && type != IMPLICIT) {
            cursor = direction == Canvas.UP ? Math.max(0, elements.length - 1) : 0;
        }
    }

    @Override
    final void focusLost() {
        isOpen = false;
    }

    @Override
    final int focusTop() {
        return isClosed() ? 0 : heightAbove(cursor, width);
    }

    @Override
    final int focusBottom() {
        return heightAbove(isClosed() ? Integer.MAX_VALUE : cursor + 1, width);
    }

    @Override
    final boolean move(int direction) {
        int step = direction == Canvas.UP ? -1 : direction == Canvas.DOWN ? 1 : 0;
        boolean wrapsAround = isOpen || owner instanceof List;
        synchronized (Stage.LOCK) {
            int next = cursor + step;
            if (isClosed() || elements.length == 0
                    || !wrapsAround && (step == 0 || next < 0 || next >= elements.length)) {
                return false;
            }
            cursor = Math.floorMod(next, elements.length);
            selected = type == IMPLICIT ? cursor : selected;
        }
        return true;
    }

    @Override
    final boolean activate() {
        boolean hasChanged = false;
        synchronized (Stage.LOCK) {
            if (elements.length == 0) {
                return false;
            } else if (isClosed()) {
                isOpen = true;
                cursor = selected;
            } else {
                hasChanged = type == MULTIPLE || type == IMPLICIT || selected != cursor;
                elements[cursor].isChecked ^= true;
                selected = cursor;
                isOpen = false;
            }
        }
        if (hasChanged) {
            changed();
        }
        return true;
    }

    @Override
    final boolean tap(int contentX, int contentY) {
        ChoiceElement[] all = elements;
        for (int i = 0, bottom = 0; i < all.length && contentY >= 0; i++) {
            bottom += rowHeight(all, i, width);
            if (contentY < bottom) {
                cursor = i;
                return activate();
            }
        }
        return true;
    }
}
