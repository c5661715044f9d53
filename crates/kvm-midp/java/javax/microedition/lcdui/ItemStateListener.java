package javax.microedition.lcdui;

/** Hears when the user changes an item of a form. */
public interface ItemStateListener {
    void itemStateChanged(Item item);
}
