package java.util.stream;

import java.kvm.Source;

/** What the builders of the three kinds of number stream share. */
abstract class NumberBuilder {
    private NumberBuffer elements = new NumberBuffer();

    private NumberBuffer unbuilt() {
        if (elements == null) {
            throw new IllegalStateException();
        }
        return elements;
    }

    final void append(long element) {
        unbuilt().push(element);
    }

    final Source<?> finish() {
        Source<?> source = unbuilt().toSource();
        elements = null;
        return source;
    }
}
