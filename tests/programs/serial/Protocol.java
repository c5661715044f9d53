// no-rom: serialisation reflects on the library's classes
// no-stress: it writes and reads some hundreds of streams
import static streams.Streams.check;
import static streams.Streams.digest;
import static streams.Streams.edit;
import static streams.Streams.open;
import static streams.Streams.write;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutput;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.ObjectStreamField;
import java.io.OptionalDataException;
import java.io.Serializable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import probe.Probe;

/** The streams of a program's own classes. */
public class Protocol {
    static class Base {
        int made = 1;
    }

    static class Plain extends Base implements Serializable {
        static int shared = 5;
        boolean flag = true;
        byte small = -1;
        char letter = 'x';
        short medium = 2;
        int whole = 3;
        long large = 4;
        float single = 5;
        double precise = 6;
        final String name = "plain".trim();
        transient int skipped = 7;
        Object next;

        @Override
        public String toString() {
            return List.of(made, flag, small, letter, medium, whole, large, single, precise, name, skipped, next == this).toString();
        }
    }

    static class Custom extends Plain {
        transient List<Object> seen;

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
            out.writeUTF("extra");
            out.write(new byte[3000]);
            out.writeObject(name);
            out.writeLong(8);
            out.writeObject("left unread");
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            seen = new ArrayList<>(List.of(in.readUTF(), in.skipBytes(3000), in.readObject() == name));
            in.registerValidation(() -> seen.add("second"), 1);
            in.registerValidation(() -> seen.add("first"), 2);
            try {
                in.readObject();
            } catch (OptionalDataException data) {
                seen.add(data.length);
            }
        }
    }

    static class Declared implements Serializable {
        private static final long serialVersionUID = 9;
        private static final ObjectStreamField[] serialPersistentFields = {
            new ObjectStreamField("text", String.class), new ObjectStreamField("count", int.class)};
        String state = "new";

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.putFields().put("text", state);
            out.writeFields();
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            ObjectInputStream.GetField fields = in.readFields();
            state = fields.get("text", null) + " " + fields.get("count", -1) + " " + fields.defaulted("count");
        }
    }

    public static class External implements Externalizable {
        String state = "made";

        public External() {}

        @Override
        public void writeExternal(ObjectOutput out) throws IOException {
            out.writeInt(4);
            out.writeObject("object");
        }

        @Override
        public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
            state += " " + in.readInt() + " " + in.readObject() + " " + in.read();
        }
    }

    static class Replaced implements Serializable {
        Object writeReplace() {
            return new Stand("in");
        }
    }

    record Stand(String word) implements Serializable {
        Object readResolve() {
            return "resolved " + word;
        }
    }

    record Range(int low, int high, List<String> labels) implements Serializable {
        Range {
            if (low > high) {
                throw new IllegalArgumentException("reversed");
            }
        }
    }

    enum Mood {
        CALM,
        WILD {}
    }

    record Answer(String text) implements InvocationHandler, Serializable {
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) {
            return text;
        }
    }

    static class Needy {
        Needy(int argument) {}
    }

    static class Unmakeable extends Needy implements Serializable {
        Unmakeable() {
            super(1);
        }
    }

    static class Version1 implements Serializable {
        private static final long serialVersionUID = 1;
        int kept = 1;
        String dropped = "dropped";
    }

    static class Added implements Serializable {
        transient String state;

        private void readObjectNoData() {
            state = "no data";
        }
    }

    static class Version2 extends Added {
        private static final long serialVersionUID = 1;
        int kept;
        long added = 2;
    }

    static class Version3 implements Serializable {
        private static final long serialVersionUID = 3;
    }

    static class Version4 implements Serializable {
        private static final long serialVersionUID = 1;
        long kept;
    }

    static class Version5 implements Serializable {
        private static final long serialVersionUID = 1;
        Integer dropped;
    }

    public static void main(String[] args) throws Exception {
        objects();
        descriptors();
        streams();
        versions();
        damage();
        filters();
    }

    static void objects() {
        Plain plain = new Plain();
        plain.made = 2;
        plain.next = plain;
        check("fields", plain);
        check("writeObject", new Custom(), copy -> copy.seen);
        check("serialPersistentFields", new Declared(), copy -> copy.state);
        check("Externalizable", new External(), copy -> copy.state);
        check("replaced", new Replaced());
        check("record", new Range(1, 2, List.of("a")));
        check("enums", Mood.values());
        int captured = "four".length();
        check("lambda", (IntSupplier & Serializable) () -> captured, IntSupplier::getAsInt);
        check("method reference", (Supplier<String> & Serializable) "text"::toUpperCase, Supplier::get);
        Class<?>[] interfaces = {Supplier.class, Runnable.class};
        check("proxy", (Supplier<?>) Proxy.newProxyInstance(Protocol.class.getClassLoader(), interfaces, new Answer("yes")), Supplier::get);
        check("not serialisable", List.of(new Base()));
        check("no constructor", new Unmakeable());
    }

    static void descriptors() {
        for (Class<?> type : List.of(Plain.class, Custom.class, Declared.class, External.class, Range.class, Mood.class, Base.class,
                int[].class, Plain[][].class, Serializable.class, String.class)) {
            ObjectStreamClass descriptor = ObjectStreamClass.lookupAny(type);
            Probe.show("descriptor", () -> Arrays.asList(descriptor.getName(), descriptor.getSerialVersionUID(),
                    ObjectStreamClass.lookup(type) == descriptor, Arrays.asList(descriptor.getFields())));
        }
    }

    static void streams() throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int[] array = {1};
        try (ObjectOutputStream out = new ObjectOutputStream(bytes) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected Object replaceObject(Object object) {
                return object instanceof Base ? "in its place" : object;
            }

            @Override
            protected void annotateClass(Class<?> type) throws IOException {
                writeUTF("note");
            }
        }) {
            out.writeObject(array);
            out.writeObject(array);
            out.writeUnshared(array);
            out.reset();
            out.writeObject(array);
            out.writeDouble(0.5);
            out.writeObject(new Base());
        }
        System.out.println(digest(bytes.toByteArray()));
        ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
            {
                enableResolveObject(true);
            }

            @Override
            protected Class<?> resolveClass(ObjectStreamClass descriptor) throws IOException, ClassNotFoundException {
                System.out.println(descriptor.getName() + " " + readUTF());
                return super.resolveClass(descriptor);
            }

            @Override
            protected Object resolveObject(Object object) {
                return object instanceof String text ? text + "!" : object;
            }
        };
        Object first = in.readObject();
        Probe.show("shared, unshared, reset", () -> List.of(in.readObject() == first, in.readObject() == first, in.readObject() == first));
        Probe.show("data", () -> List.of(in.available(), in.readDouble(), in.readObject(), in.read()));
        Probe.show("end", in::readObject);
        Probe.showKind("outside readObject", in::defaultReadObject);
        ObjectInputStream twice = open(write(array, array));
        Probe.show("readUnshared", () -> List.of(twice.readUnshared(), twice.readObject()));

        bytes.reset();
        ObjectOutputStream failing = new ObjectOutputStream(bytes);
        Probe.show("writing fails", () -> {
            failing.writeObject(new Object[] {1, new Base()});
            return null;
        });
        failing.flush();
        Probe.show("and reading says why", () -> open(bytes.toByteArray()).readObject());
    }

    static void versions() throws IOException {
        byte[] old = write(new Version1());
        Probe.show("compatible", () -> {
            Version2 read = (Version2) open(edit(old, "Version1", "Version2")).readObject();
            return List.of(read.kept, read.added, read.state);
        });
        Probe.show("other version", () -> open(edit(old, "Version1", "Version3")).readObject());
        Probe.show("other primitive", () -> open(edit(old, "Version1", "Version4")).readObject());
        Probe.show("other class", () -> open(edit(old, "Version1", "Version5")).readObject());
        Probe.show("missing", () -> open(edit(old, "Version1", "Version9")).readObject());
        Probe.show("missing constant", () -> open(edit(write(Mood.CALM), "CALM", "COLD")).readObject());
        Probe.show("constructor refuses", () -> open(edit(write(new Range(1, 0x4242, null)), "\0\0BB", "\0\0\0\0")).readObject());
    }

    static void damage() throws IOException {
        Probe.show("header", () -> open("text".getBytes()));
        Probe.show("code", () -> open(edit(write("a"), "t", "?")).readObject());
        Probe.show("handle", () -> {
            ObjectInputStream in = open(edit(write("a", "a"), "~\0\0", "~\0\5"));
            return List.of(in.readObject(), in.readObject());
        });
        Probe.showKind("length", () -> open(edit(write(new byte[0x42]), "\0\0\0B", "\377\0\0B")).readObject());
        byte[] whole = write(List.of(new Custom(), new External(), new Range(1, 2, new ArrayList<>()), Mood.WILD));
        int refused = 0;
        for (int length = 0; length < whole.length; length += 7) {
            try {
                open(Arrays.copyOf(whole, length)).readObject();
            } catch (IOException | ClassNotFoundException cut) {
                refused++;
            }
        }
        System.out.println("cut short: " + refused + " of " + (whole.length + 6) / 7);
    }

    static void filters() throws IOException {
        byte[] bytes = write(new ArrayList<>(List.of(new Plain(), new int[20], 1)));
        for (String pattern : List.of("*", "!Protocol$*", "java.util.*;java.lang.*;Protocol$Plain;!*", "java.**;!*", "maxarray=10",
                "maxarray=20", "maxdepth=1", "maxrefs=3", "maxbytes=100", "java.base/*;!*", "maxsize=1")) {
            Probe.show(pattern, () -> {
                ObjectInputStream in = open(bytes);
                in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(pattern));
                return ((List<?>) in.readObject()).size();
            });
        }
    }
}
