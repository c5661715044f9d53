package java.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A position that takes note of every field, to make attributed text. */
final class Spans extends FieldPosition {
    private final List<Consumer<AttributedString>> spans = new ArrayList<>();

    private Spans() {
        super(-1);
    }

    static AttributedCharacterIterator of(Format format, Object value) {
        Spans spans = new Spans();
        AttributedString text = new AttributedString(format.format(Objects.requireNonNull(value), new StringBuffer(),
                spans).toString());
        spans.spans.forEach(span -> span.accept(text));
        return text.getIterator();
    }

    /** Adds the attributes of a text that is put in at an offset. */
    void addAll(AttributedCharacterIterator part, int offset) {
        for (int at = 0; at < part.getEndIndex(); at = part.getRunLimit()) {
            part.setIndex(at);
            part.getAttributes().forEach((key, value) ->
                    found(key, value, offset + part.getIndex(), offset + part.getRunLimit()));
        }
    }

    @Override
    boolean wantsAttributes() {
        return true;
    }

    @Override
    void found(AttributedCharacterIterator.Attribute key, Object value, int begin, int end) {
        if (begin < end) {
            spans.add(text -> text.put(key, value, begin, end));
        }
    }
}
