package javax.microedition.lcdui;

/** Hears of the commands of an item. */
public interface ItemCommandListener {
    void commandAction(Command command, Item item);
}
