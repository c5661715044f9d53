package java.kvm.serial;

import java.lang.invoke.SerializedLambda;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.share;

/** Comparators. Most of the JDK's are lambdas, and are written under the names that those have. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class OrderForms {
    static final String NATURAL_ORDER = "java.util.Comparators$NaturalOrderComparator";

    private static final String COMPARATOR = "Ljava/util/Comparator;";
    private static final String FUNCTION = "Ljava/util/function/Function;";
    private static final String ENTRY = "Ljava/util/Map$Entry;";
    private static final String COMPARE = "(" + OBJECT + OBJECT + ")I";
    private static final int INVOKE_STATIC = 6;
    private static final int INVOKE_INTERFACE = 9;

    private static final String CHAINED = "lambda$thenComparing$36697e65$1";
    private static final String BY_KEY = "lambda$comparing$77a9974f$1";
    private static final String BY_ORDERED_KEY = "lambda$comparing$ea9a8b3a$1";
    private static final String BY_INT = "lambda$comparingInt$7b0bb60$1";
    private static final String BY_LONG = "lambda$comparingLong$6043328a$1";
    private static final String BY_DOUBLE = "lambda$comparingDouble$8dcf42ea$1";
    private static final String BY_ENTRY_KEY = "lambda$comparingByKey$bbdbfea9$1";
    private static final String BY_ENTRY_VALUE = "lambda$comparingByValue$1065357e$1";
    private static final String BY_ORDERED_ENTRY_KEY = "lambda$comparingByKey$6d558cbf$1";
    private static final String BY_ORDERED_ENTRY_VALUE = "lambda$comparingByValue$827a17d5$1";

    /** The JDK's natural order is an enum. */
    enum NaturalOrder { INSTANCE }

    private OrderForms() {}

    static void register() {
        add("java.util.Collections$ReverseComparator", 7207038068494060240L, Inside.type("java/util/Orders$Natural"))
                .replaces(order -> order == Comparator.naturalOrder() ? NaturalOrder.INSTANCE : order)
                .builds(parts -> Collections.reverseOrder());
        add("java.lang.String$CaseInsensitiveComparator", 8575799808933029326L, String.CASE_INSENSITIVE_ORDER.getClass())
                .builds(parts -> String.CASE_INSENSITIVE_ORDER);
        add("java.util.Collections$ReverseComparator2", 4374092139857L, Inside.type("java/util/Orders$Reversed"))
                .fields("cmp:" + COMPARATOR).blank(String.CASE_INSENSITIVE_ORDER::reversed)
                .writes((order, parts) -> parts.put("cmp", Inside.get(order, "forward")))
                .builds(parts -> Inside.set(String.CASE_INSENSITIVE_ORDER.reversed(), "forward",
                        Objects.requireNonNull(parts.get("cmp", Comparator.class))));
        add("java.util.Comparators$NullComparator", -7569533591570686392L, derived("WithNulls"))
                .fields("nullFirst:Z real:" + COMPARATOR).blank(() -> Comparator.nullsFirst(null))
                .writes((order, parts) -> parts.put("nullFirst", Inside.<Integer>get(order, "nullRank") < 0)
                        .put("real", Inside.get(order, "order")))
                .builds(parts -> parts.is("nullFirst") ? Comparator.nullsFirst(parts.get("real", Comparator.class))
                        : Comparator.nullsLast(parts.get("real", Comparator.class)));
        ofComparator("Chained", CHAINED, COMPARATOR, "order", "tieBreaker");
        ofComparator("ByKey", BY_KEY, FUNCTION, "key");
        ofComparator("ByOrderedKey", BY_ORDERED_KEY, COMPARATOR + FUNCTION, "order", "key");
        ofComparator("ByInt", BY_INT, "Ljava/util/function/ToIntFunction;", "key");
        ofComparator("ByLong", BY_LONG, "Ljava/util/function/ToLongFunction;", "key");
        ofComparator("ByDouble", BY_DOUBLE, "Ljava/util/function/ToDoubleFunction;", "key");
        ofEntry("ByEntryKey", BY_ENTRY_KEY, BY_ORDERED_ENTRY_KEY);
        ofEntry("ByEntryValue", BY_ENTRY_VALUE, BY_ORDERED_ENTRY_VALUE);
    }

    private static Class<Object> derived(String name) {
        return Inside.type("java/util/DerivedOrders$" + name);
    }

    private static void ofComparator(String local, String method, String captured, String... fields) {
        replaced(derived(local), order -> {
            Object[] arguments = new Object[fields.length];
            Arrays.setAll(arguments, i -> Inside.get(order, fields[i]));
            return lambda(Comparator.class, method, captured, OBJECT, arguments);
        });
    }

    private static void ofEntry(String local, String natural, String ordered) {
        replaced(derived(local), order -> {
            Object inner = Inside.get(order, "order");
            return inner == null
                    ? lambda(Map.Entry.class, natural, "", ENTRY) : lambda(Map.Entry.class, ordered, COMPARATOR, ENTRY, inner);
        });
    }

    private static void replaced(Class<Object> type, LibraryForm.Step<Object> how) {
        share(type, LibraryForm.unknown(type).replaces(how));
    }

    /** The strings are interned, as the constants of the JDK's lambdas are. */
    private static SerializedLambda lambda(Class<?> owner, String method, String captured, String compared, Object... arguments) {
        return new SerializedLambda(owner, "java/util/Comparator", "compare", COMPARE,
                method.equals(CHAINED) ? INVOKE_INTERFACE : INVOKE_STATIC, owner.getName().replace('.', '/').intern(), method,
                ("(" + captured + compared + compared + ")I").intern(), ("(" + compared + compared + ")I").intern(), arguments);
    }

    /** Makes the comparator that a lambda of the JDK's stands for, or gives null. */
    static Comparator resolve(SerializedLambda lambda) {
        Object first = lambda.getCapturedArgCount() > 0 ? lambda.getCapturedArg(0) : null;
        switch (lambda.getImplMethodName()) {
            case CHAINED:
                // A program's comparator may override thenComparing.
                return Inside.set(Comparator.naturalOrder().thenComparing((Comparator) lambda.getCapturedArg(1)), "order",
                        Objects.requireNonNull((Comparator) first));
            case BY_KEY:
                return Comparator.comparing((Function) first);
            case BY_ORDERED_KEY:
                return Comparator.comparing((Function) lambda.getCapturedArg(1), (Comparator) first);
            case BY_INT:
                return Comparator.comparingInt((ToIntFunction) first);
            case BY_LONG:
                return Comparator.comparingLong((ToLongFunction) first);
            case BY_DOUBLE:
                return Comparator.comparingDouble((ToDoubleFunction) first);
            case BY_ENTRY_KEY:
                return Map.Entry.comparingByKey();
            case BY_ENTRY_VALUE:
                return Map.Entry.comparingByValue();
            case BY_ORDERED_ENTRY_KEY:
                return Map.Entry.comparingByKey((Comparator) first);
            case BY_ORDERED_ENTRY_VALUE:
                return Map.Entry.comparingByValue((Comparator) first);
            default:
                return null;
        }
    }
}
