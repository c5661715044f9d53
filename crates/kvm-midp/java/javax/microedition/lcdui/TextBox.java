package javax.microedition.lcdui;

/** A screen that is one text field. */
public class TextBox extends Screen {
    private final TextField field;

    public TextBox(String title, String text, int maxSize, int constraints) {
        super(title);
        field = new TextField(null, text, maxSize, constraints);
        pane.setItems(new Item[] {field});
    }

    public String getString() {
        return field.getString();
    }

    public void setString(String text) {
        field.setString(text);
    }

    public int getChars(char[] into) {
        return field.getChars(into);
    }

    public void setChars(char[] characters, int offset, int length) {
        field.setChars(characters, offset, length);
    }

    public void insert(String inserted, int position) {
        field.insert(inserted, position);
    }

    public void insert(char[] characters, int offset, int length, int position) {
        field.insert(characters, offset, length, position);
    }

    public void delete(int offset, int length) {
        field.delete(offset, length);
    }

    public int size() {
        return field.size();
    }

    public int getCaretPosition() {
        return field.getCaretPosition();
    }

    public int getMaxSize() {
        return field.getMaxSize();
    }

    public int setMaxSize(int maxSize) {
        return field.setMaxSize(maxSize);
    }

    public int getConstraints() {
        return field.getConstraints();
    }

    public void setConstraints(int constraints) {
        field.setConstraints(constraints);
    }

    public void setInitialInputMode(String characterSubset) {
        field.setInitialInputMode(characterSubset);
    }
}
