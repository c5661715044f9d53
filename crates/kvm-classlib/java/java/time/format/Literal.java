package java.time.format;

final class Literal implements Part {
    private final String text;

    Literal(String text) {
        this.text = text;
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        out.append(text);
        return true;
    }

    @Override
    public int parse(Reading into, CharSequence input, int position) {
        // Leniently, one space is as good as another, such as the narrow one before AM.
        boolean matches = into.isAt(input, position, text) || !into.isStrict && text.length() == 1
                && position < input.length() && isSpace(text.charAt(0)) && isSpace(input.charAt(position));
        return matches ? position + text.length() : ~position;
    }

    private static boolean isSpace(char c) {
        return Character.getType(c) == Character.SPACE_SEPARATOR;
    }

    @Override
    public String toString() {
        return text.equals("'") ? "''" : '\'' + text.replace("'", "''") + '\'';
    }
}
