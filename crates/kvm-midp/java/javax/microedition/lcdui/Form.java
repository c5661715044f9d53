package javax.microedition.lcdui;

import java.util.Objects;

/** A screen of items. */
public class Form extends Screen {
    private ItemStateListener stateListener;

    public Form(String title) {
        super(title);
    }

    public Form(String title, Item[] items) {
        super(title);
        Item[] copy = items == null ? new Item[0] : items.clone();
        synchronized (Stage.LOCK) {
            for (int i = 0; i < copy.length; i++) {
                if (Copies.indexOf(copy, checkFree(copy[i])) != i) {
                    throw new IllegalStateException("The item is in the array twice");
                }
            }
            pane.setItems(java.util.Arrays.copyOf(copy, copy.length, Item[].class));
        }
    }

    private static Item checkFree(Item item) {
        if (item.owner != null) {
            throw new IllegalStateException("The item is in a form or an alert already");
        }
        return item;
    }

    public int append(Item item) {
        synchronized (Stage.LOCK) {
            pane.setItems(Copies.inserting(pane.items, pane.items.length, checkFree(item)));
            return pane.items.length - 1;
        }
    }

    public int append(String text) {
        return append(new StringItem(null, Objects.requireNonNull(text)));
    }

    public int append(Image image) {
        return append(new ImageItem(null, Objects.requireNonNull(image), Item.LAYOUT_DEFAULT, null));
    }

    public void insert(int index, Item item) {
        synchronized (Stage.LOCK) {
            pane.setItems(Copies.inserting(pane.items, index, checkFree(item)));
        }
    }

    public void set(int index, Item item) {
        synchronized (Stage.LOCK) {
            pane.setItems(Copies.inserting(Copies.deleting(pane.items, index), index, checkFree(item)));
        }
    }

    public void delete(int index) {
        synchronized (Stage.LOCK) {
            pane.setItems(Copies.deleting(pane.items, index));
        }
    }

    public void deleteAll() {
        synchronized (Stage.LOCK) {
            pane.setItems(new Item[0]);
        }
    }

    public Item get(int index) {
        Item[] items = pane.items;
        return items[Checks.index(index, items.length)];
    }

    public int size() {
        return pane.items.length;
    }

    public void setItemStateListener(ItemStateListener listener) {
        stateListener = listener;
    }

    @Override
    public int getWidth() {
        return Pane.WIDTH;
    }

    @Override
    public int getHeight() {
        return pane.viewHeight();
    }

    @Override
    final void changed(Item item) {
        ItemStateListener told = stateListener;
        if (told != null) {
            told.itemStateChanged(item);
        }
    }
}
