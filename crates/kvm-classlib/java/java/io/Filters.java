package java.io;

import java.io.ObjectInputFilter.Status;
import java.util.Objects;
import java.util.function.Predicate;

/** The filters that are made of predicates and of other filters. */
final class Filters {
    private Filters() {}

    static Class<?> elementOf(Class<?> type) {
        while (type.isArray()) {
            type = type.getComponentType();
        }
        return type;
    }

    static ObjectInputFilter byPredicate(Predicate<Class<?>> predicate, Status ifTrue, Status ifFalse) {
        Objects.requireNonNull(predicate, "predicate");
        Objects.requireNonNull(ifFalse, "otherStatus");
        return new ObjectInputFilter() {
            @Override
            public Status checkInput(FilterInfo info) {
                Class<?> type = info.serialClass();
                return type == null ? Status.UNDECIDED : predicate.test(type) ? ifTrue : ifFalse;
            }

            @Override
            public String toString() {
                return "predicate(" + predicate + ", ifTrue: " + ifTrue + ", ifFalse:" + ifFalse + ")";
            }
        };
    }

    static ObjectInputFilter merged(ObjectInputFilter first, ObjectInputFilter second) {
        return new ObjectInputFilter() {
            @Override
            public Status checkInput(FilterInfo info) {
                Status one = Objects.requireNonNull(first.checkInput(info), "status");
                Status other = one == Status.REJECTED ? one : Objects.requireNonNull(second.checkInput(info), "other status");
                return other == Status.UNDECIDED ? one : other;
            }

            @Override
            public String toString() {
                return "merge(" + first + ", " + second + ")";
            }
        };
    }

    static ObjectInputFilter decisive(ObjectInputFilter filter) {
        return new ObjectInputFilter() {
            @Override
            public Status checkInput(FilterInfo info) {
                Status status = Objects.requireNonNull(filter.checkInput(info), "status");
                Class<?> type = info.serialClass();
                if (type == null || status != Status.UNDECIDED || elementOf(type).isPrimitive()) {
                    return status;
                }
                if (type.isArray()) {
                    status = filter.checkInput(
                            new FilterQuestion(elementOf(type), null, -1, info.depth(), info.references(), info.streamBytes()));
                }
                return status == Status.ALLOWED ? status : Status.REJECTED;
            }

            @Override
            public String toString() {
                return "rejectUndecidedClass(" + filter + ")";
            }
        };
    }
}
