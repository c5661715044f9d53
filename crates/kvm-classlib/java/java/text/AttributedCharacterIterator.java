package java.text;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.util.Map;
import java.util.Set;

/** Moves through a text whose characters have attributes. */
public interface AttributedCharacterIterator extends CharacterIterator {
    /** The key of an attribute. */
    class Attribute implements Serializable {
        public static final Attribute LANGUAGE = new Attribute("language");
        public static final Attribute READING = new Attribute("reading");
        public static final Attribute INPUT_METHOD_SEGMENT = new Attribute("input_method_segment");

        private final String name;

        protected Attribute(String name) {
            this.name = name;
        }

        protected String getName() {
            return name;
        }

        @Override
        public final boolean equals(Object other) {
            return this == other;
        }

        @Override
        public final int hashCode() {
            return super.hashCode();
        }

        @Override
        public String toString() {
            return getClass().getName() + '(' + name + ')';
        }

        protected Object readResolve() throws InvalidObjectException {
            return resolve(Attribute.class, LANGUAGE, READING, INPUT_METHOD_SEGMENT);
        }

        final Object resolve(Class<?> owner, Attribute... constants) throws InvalidObjectException {
            if (getClass() != owner) {
                throw new InvalidObjectException("subclass didn't correctly implement readResolve");
            }
            for (Attribute constant : constants) {
                if (constant.name.equals(name)) {
                    return constant;
                }
            }
            throw new InvalidObjectException("unknown attribute name");
        }
    }

    int getRunStart();

    int getRunStart(Attribute attribute);

    int getRunStart(Set<? extends Attribute> attributes);

    int getRunLimit();

    int getRunLimit(Attribute attribute);

    int getRunLimit(Set<? extends Attribute> attributes);

    Map<Attribute, Object> getAttributes();

    Object getAttribute(Attribute attribute);

    Set<Attribute> getAllAttributeKeys();
}
