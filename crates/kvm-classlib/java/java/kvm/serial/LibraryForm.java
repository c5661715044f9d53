package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidClassException;
import java.io.InvalidObjectException;
import java.io.ObjectStreamConstants;
import java.kvm.Members;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What the JDK writes for one of its classes, and how the library's object is taken apart into that and built from it.
 *
 * <p>A stream sets no field of the library's. The object is built through constructors and methods, as a program would build it.
 * One that its own parts can refer to, or that is of a program's subclass, starts as a valid <em>blank</em>, and then adopts the
 * state of the one that was built. So no method that a subclass overrides is called, in reading or in writing.
 */
public final class LibraryForm<T> extends Form {
    private final long uid;
    private String layout = "";
    private WireField[] fields;
    private Writer<T> writer;
    private Builder builder;
    /** It gives null if zeros are valid. */
    private Supplier<?> blank;
    private Step<T> replacer;
    private Step<T> resolver;
    private Function<T, String> variants;
    private Function<T, Object> lock;
    private boolean isUnknown;

    interface Writer<T> {
        /** The object is of just the library's class, unless that is abstract. */
        void takeApart(T object, Parts parts) throws IOException;
    }

    interface Builder {
        Object build(Parts parts) throws IOException;
    }

    interface Step<T> {
        Object apply(T object) throws IOException;
    }

    LibraryForm(String name, long uid, Class<?> type) {
        super(name, type);
        this.uid = uid;
        flags = ObjectStreamConstants.SC_SERIALIZABLE;
    }

    static LibraryForm<Object> unknown(Class<?> type) {
        LibraryForm<Object> form = new LibraryForm<>(type.getName(), 0, type);
        form.isUnknown = true;
        return form;
    }

    LibraryForm<T> extending(Form superclass) {
        parent = superclass;
        return this;
    }

    /** Takes pairs such as {@code size:I}, with spaces between. */
    LibraryForm<T> fields(String pairs) {
        layout = pairs;
        return this;
    }

    /** The JDK's class has a {@code writeObject}. */
    LibraryForm<T> withData() {
        flags |= ObjectStreamConstants.SC_WRITE_METHOD;
        return this;
    }

    /** Those of its superclasses run too. */
    LibraryForm<T> writes(Writer<T> how) {
        writer = how;
        return this;
    }

    /** Without one, that of its superclass serves, as its blank does. */
    LibraryForm<T> builds(Builder how) {
        builder = how;
        return this;
    }

    LibraryForm<T> blank(Supplier<?> how) {
        blank = how;
        return this;
    }

    LibraryForm<T> replaces(Step<T> how) {
        replacer = how;
        return this;
    }

    LibraryForm<T> resolves(Step<T> how) {
        resolver = how;
        return this;
    }

    /** Gives the name of the form for each instance. */
    LibraryForm<T> variants(Function<T, String> how) {
        variants = how;
        return this;
    }

    /** Gives the monitor to hold while an object is written. */
    LibraryForm<T> locks(Function<T, Object> how) {
        lock = how;
        return this;
    }

    /** The nearest form from this one up that has what is picked. */
    @SuppressWarnings("unchecked")
    private <R> R inherited(Function<LibraryForm<T>, R> pick) {
        R own = pick.apply(this);
        return own != null || parent == null ? own : ((LibraryForm<T>) parent).inherited(pick);
    }

    @Override
    public long uid() {
        if (isUnknown) {
            throw new UnsupportedOperationException(name + ": " + whyUnknown());
        }
        return uid;
    }

    @Override
    public String whyUnknown() {
        return isUnknown ? "kvm does not know the serial form of this class" : null;
    }

    @Override
    public WireField[] fields() {
        if (fields == null) {
            String[] pairs = layout.isEmpty() ? new String[0] : layout.split(" ");
            WireField[] parsed = new WireField[pairs.length];
            for (int i = 0; i < pairs.length; i++) {
                int colon = pairs[i].indexOf(':');
                parsed[i] = new WireField(pairs[i].substring(0, colon), pairs[i].substring(colon + 1).intern());
            }
            Arrays.sort(parsed);
            fields = parsed;
        }
        return fields;
    }

    @Override
    @SuppressWarnings("unchecked")
    public Form variantFor(Object object) {
        return variants == null ? this : LibraryForms.named(variants.apply((T) object));
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object replace(Object object) throws IOException {
        return replacer == null ? object : replacer.apply((T) object);
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object resolve(Object object) throws IOException {
        return resolver == null ? object : resolver.apply((T) object);
    }

    @SuppressWarnings("unchecked")
    public Object lockOf(Object object) {
        Function<T, Object> how = inherited(form -> form.lock);
        return how == null ? null : how.apply((T) object);
    }

    @SuppressWarnings("unchecked")
    public Parts takeApart(Object object) throws IOException {
        Parts parts = new Parts(object, this, null);
        boolean isPlain = Members.isOfLibrary(object.getClass()) || Modifier.isAbstract(type.getModifiers());
        writeInto(parts, isPlain ? (T) object : (T) Inside.adopt(Members.allocate(type), object));
        return parts;
    }

    @SuppressWarnings("unchecked")
    private void writeInto(Parts parts, T object) throws IOException {
        if (parent != null) {
            ((LibraryForm<T>) parent).writeInto(parts, object);
        }
        if (writer != null) {
            writer.takeApart(object, parts);
        }
    }

    boolean hasBlank() {
        return inherited(form -> form.blank) != null;
    }

    @Override
    public Object instantiate() throws IOException {
        if (inherited(form -> form.builder) == null) {
            throw new InvalidClassException(name, "invalid class descriptor");
        } else if (Modifier.isAbstract(type.getModifiers())) {
            throw new InvalidClassException(name, "unable to create instance", new InstantiationException(name));
        }
        return hasBlank() ? blankOf(type) : null;
    }

    Object instantiateSubclass(Class<?> subclass) throws InvalidClassException {
        if (isUnknown || !hasBlank()) {
            throw new InvalidClassException(subclass.getName(), isUnknown ? name + ": " + whyUnknown() : "no valid constructor");
        }
        return blankOf(subclass);
    }

    Object blankOf(Class<?> actual) {
        Object model = inherited(form -> form.blank).get();
        if (model != null && model.getClass() == actual) {
            return model;
        }
        Object object = Members.allocate(actual);
        return model == null ? object : Inside.adopt(object, model);
    }

    /** Returns the object that the stream's handle is to have. */
    public Object putTogether(Parts parts) throws IOException {
        Builder how = inherited(form -> form.builder);
        if (how == null) {
            return parts.self;
        }
        Object built;
        try {
            built = how.build(parts);
        } catch (IllegalArgumentException | NullPointerException | IndexOutOfBoundsException | ArithmeticException invalid) {
            if (parts.runsProgram) {
                throw invalid;
            }
            throw new InvalidObjectException(name + ": " + invalid.getMessage(), invalid);
        }
        Object object = parts.self == null ? built : Inside.adopt(parts.self, built);
        parts.recordWeight(object);
        return object;
    }
}
