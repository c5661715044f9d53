package java.io;

import java.kvm.serial.Allowance;
import java.kvm.serial.Form;
import java.kvm.serial.WireField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;

/** One class of an object's hierarchy, as a stream has it and as it is here. Either may lack it. */
final class StreamLevel {
    final ObjectStreamClass written;
    final Form form;
    /** For each field in the stream, that of the form, or null. */
    final WireField[] targets;

    private StreamLevel(ObjectStreamClass written, Form form) {
        this.written = written;
        this.form = form;
        targets = new WireField[written == null ? 0 : written.fields.length];
        for (int i = 0; i < targets.length && form != null; i++) {
            targets[i] = form.field(written.fields[i].name);
        }
    }

    /** The levels of a descriptor that was read, superclasses first. */
    static StreamLevel[] of(ObjectStreamClass descriptor, Allowance allowance) throws IOException {
        if (descriptor.levels == null) {
            descriptor.levels = match(descriptor, allowance);
        }
        return descriptor.levels;
    }

    private static StreamLevel[] match(ObjectStreamClass descriptor, Allowance allowance) throws IOException {
        ArrayList<StreamLevel> levels = new ArrayList<>();
        HashSet<String> names = new HashSet<>();
        Form next = descriptor.form;
        for (ObjectStreamClass written = descriptor; written != null; written = written.parent) {
            allowance.spend(1 + written.fields.length);
            if (!names.add(written.name)) {
                throw new InvalidClassException("Circular reference.");
            }
            String name = written.form == null ? written.name : written.form.name;
            Form match = next;
            while (match != null && !match.name.equals(name)) {
                match = match.parent;
            }
            if (match != null) {
                for (; next != match; next = next.parent) {
                    levels.add(new StreamLevel(null, next));
                }
                next = match.parent;
                if (match != written.form) {
                    written.checkAgainst(match);
                }
            }
            // A level that takes no bytes must take no time either.
            if (match != null || written.fields.length > 0 || written.has(ObjectStreamConstants.SC_WRITE_METHOD)) {
                levels.add(new StreamLevel(written, match));
            }
        }
        for (; next != null; next = next.parent) {
            levels.add(new StreamLevel(null, next));
        }
        Collections.reverse(levels);
        return levels.toArray(new StreamLevel[0]);
    }
}
