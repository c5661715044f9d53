package javax.microedition.lcdui;

/** Hears of the commands of a displayable. */
public interface CommandListener {
    void commandAction(Command command, Displayable displayable);
}
