package java.io;

import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;

/** Decides which classes, and how large a graph, a stream of objects may bring. */
@FunctionalInterface
public interface ObjectInputFilter {
    Status checkInput(FilterInfo info);

    static ObjectInputFilter allowFilter(Predicate<Class<?>> predicate, Status otherStatus) {
        return Filters.byPredicate(predicate, Status.ALLOWED, otherStatus);
    }

    static ObjectInputFilter rejectFilter(Predicate<Class<?>> predicate, Status otherStatus) {
        return Filters.byPredicate(predicate, Status.REJECTED, otherStatus);
    }

    static ObjectInputFilter merge(ObjectInputFilter filter, ObjectInputFilter anotherFilter) {
        Objects.requireNonNull(filter, "filter");
        return anotherFilter == null ? filter : Filters.merged(filter, anotherFilter);
    }

    static ObjectInputFilter rejectUndecidedClass(ObjectInputFilter filter) {
        return Filters.decisive(Objects.requireNonNull(filter, "filter"));
    }

    /** What is about to be read, and how much has been. */
    interface FilterInfo {
        Class<?> serialClass();

        long arrayLength();

        long depth();

        long references();

        long streamBytes();
    }

    enum Status { UNDECIDED, ALLOWED, REJECTED }

    /** The filter for all streams, and what joins it to each stream's own. */
    final class Config {
        private static final BinaryOperator<ObjectInputFilter> OWN_OR_COMMON =
                (current, wanted) -> wanted != null ? wanted : getSerialFilter();

        private static ObjectInputFilter filter;
        private static BinaryOperator<ObjectInputFilter> factory = OWN_OR_COMMON;
        private static boolean isFactoryFixed;
        /** Why a property could not be used. No stream can be read then, as it would be without its filter. */
        private static String invalidFilter;
        private static String invalidFactory;

        static {
            String pattern = System.getProperty("jdk.serialFilter");
            try {
                filter = pattern == null ? null : createFilter(pattern);
            } catch (IllegalArgumentException invalid) {
                invalidFilter = "Invalid jdk.serialFilter: " + invalid.getMessage();
            }
            String name = System.getProperty("jdk.serialFilterFactory");
            if (name != null) {
                loadFactory(name);
            }
        }

        private Config() {}

        @SuppressWarnings("unchecked")
        private static void loadFactory(String name) {
            try {
                Class<?> type = Class.forName(name, true, ClassLoader.getSystemClassLoader());
                factory = (BinaryOperator<ObjectInputFilter>) type.getConstructor().newInstance();
                isFactoryFixed = true;
            } catch (ReflectiveOperationException | RuntimeException invalid) {
                invalidFactory = "invalid jdk.serialFilterFactory: " + name + ": " + invalid;
            }
        }

        public static ObjectInputFilter getSerialFilter() {
            refuseIfSaid(invalidFilter);
            return filter;
        }

        public static synchronized void setSerialFilter(ObjectInputFilter wanted) {
            Objects.requireNonNull(wanted, "filter");
            refuseIfSaid(getSerialFilter() == null ? null : "Serial filter can only be set once");
            filter = wanted;
        }

        public static BinaryOperator<ObjectInputFilter> getSerialFilterFactory() {
            refuseIfSaid(invalidFactory);
            return factory;
        }

        public static synchronized void setSerialFilterFactory(BinaryOperator<ObjectInputFilter> wanted) {
            Objects.requireNonNull(wanted, "filterFactory");
            refuseIfSaid(invalidFactory);
            refuseIfSaid(isFactoryFixed ? "Cannot replace filter factory" : null);
            isFactoryFixed = true;
            factory = wanted;
        }

        public static ObjectInputFilter createFilter(String pattern) {
            return PatternFilter.parse(Objects.requireNonNull(pattern, "pattern"));
        }

        /** Once a stream has used the factory, it stays. */
        static ObjectInputFilter forNewStream() {
            isFactoryFixed = true;
            return getSerialFilterFactory().apply(null, getSerialFilter());
        }

        private static void refuseIfSaid(String reason) {
            if (reason != null) {
                throw new IllegalStateException(reason);
            }
        }
    }
}
