package java.kvm.serial;

import java.io.IOException;
import java.io.StreamCorruptedException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;

/** Boxes, large numbers and atomic values. Each box that is read is a new object, as it was one when it was written. */
@SuppressWarnings({"deprecation", "unchecked", "rawtypes"})
final class NumberForms {
    private NumberForms() {}

    static void register() {
        Form number = add(Number.class, -8742448824652078965L).blank(() -> null);
        box(Boolean.class, -3665804199014368530L, 'Z', null).builds(parts -> new Boolean(parts.is("value")));
        box(Character.class, 3786198910865385080L, 'C', null).builds(parts -> new Character(parts.getOr("value", '\0')));
        box(Byte.class, -7183698231559129828L, 'B', number).builds(parts -> new Byte(parts.<Byte>getOr("value", (byte) 0)));
        box(Short.class, 7515723908773894738L, 'S', number).builds(parts -> new Short(parts.<Short>getOr("value", (short) 0)));
        box(Integer.class, 1360826667806852920L, 'I', number).builds(parts -> new Integer(parts.getInt("value")));
        box(Long.class, 4290774380558885855L, 'J', number).builds(parts -> new Long(parts.getLong("value")));
        box(Float.class, -2671257302660747028L, 'F', number).builds(parts -> new Float(parts.<Float>getOr("value", 0f)));
        box(Double.class, -9172774392245257468L, 'D', number).builds(parts -> new Double(parts.<Double>getOr("value", 0d)));
        registerLarge(number);
        registerAtomic(number);
        registerAdders();
    }

    private static void registerAdders() {
        add("java.util.concurrent.atomic.LongAdder$SerializationProxy", 7249069246863182397L, LongAdder.class).fields("value:J")
                .writes((adder, parts) -> parts.put("value", adder.sum()))
                .builds(parts -> Inside.set(new LongAdder(), "value", parts.getLong("value")));
        add("java.util.concurrent.atomic.DoubleAdder$SerializationProxy", 7249069246863182397L, DoubleAdder.class).fields("value:D")
                .writes((adder, parts) -> parts.put("value", adder.sum()))
                .builds(parts -> Inside.set(new DoubleAdder(), "value", parts.getOr("value", 0d)));
    }

    private static <T> LibraryForm<T> box(Class<T> type, long uid, char kind, Form parent) {
        return add(type, uid).extending(parent).fields("value:" + kind).writes((box, parts) -> parts.put("value", box));
    }

    private static void registerLarge(Form number) {
        add(BigInteger.class, -8287574255936472291L).extending(number).withData()
                .fields("bitCount:I bitLength:I firstNonzeroByteNum:I lowestSetBit:I signum:I magnitude:[B")
                .blank(() -> new BigInteger(0, new byte[0]))
                .writes(NumberForms::takeApart)
                .builds(NumberForms::buildInteger);
        add(BigDecimal.class, 6108874887143696463L).extending(number).withData()
                .fields("scale:I intVal:Ljava/math/BigInteger;")
                .blank(() -> new BigDecimal(0))
                .writes((value, parts) -> parts.put("scale", value.scale()).put("intVal", value.unscaledValue()))
                .builds(NumberForms::buildDecimal);
        add(MathContext.class, 5579720004786848255L).fields("precision:I roundingMode:Ljava/math/RoundingMode;")
                .writes((context, parts) -> parts.put("precision", context.getPrecision())
                        .put("roundingMode", context.getRoundingMode()))
                .builds(parts -> new MathContext(parts.getInt("precision"), parts.get("roundingMode", RoundingMode.class)));
    }

    private static void takeApart(BigInteger value, Parts parts) {
        byte[] bytes = value.abs().toByteArray();
        // The other four are caches, which are written as empty.
        parts.put("signum", value.signum()).put("magnitude", Arrays.copyOfRange(bytes, bytes[0] == 0 ? 1 : 0, bytes.length))
                .put("bitCount", -1).put("bitLength", -1).put("firstNonzeroByteNum", -2).put("lowestSetBit", -2);
    }

    private static BigInteger buildInteger(Parts parts) throws IOException {
        int sign = parts.getOr("signum", -2);
        if (sign < -1 || sign > 1) {
            throw new StreamCorruptedException("BigInteger: Invalid signum value");
        }
        BigInteger magnitude = new BigInteger(1, parts.get("magnitude", byte[].class));
        if (magnitude.signum() != Math.abs(sign)) {
            throw new StreamCorruptedException("BigInteger: signum-magnitude mismatch");
        }
        return sign < 0 ? magnitude.negate() : magnitude;
    }

    private static BigDecimal buildDecimal(Parts parts) throws IOException {
        BigInteger unscaled = parts.get("intVal", BigInteger.class);
        if (unscaled == null) {
            throw new StreamCorruptedException("Null or missing intVal in BigDecimal stream");
        }
        return new BigDecimal(Inside.adopt(new BigInteger(0, new byte[0]), unscaled), parts.getInt("scale"));
    }

    private static void registerAtomic(Form number) {
        add(AtomicBoolean.class, 4654671469794556979L).fields("value:I").blank(AtomicBoolean::new)
                .writes((atomic, parts) -> parts.put("value", atomic.get() ? 1 : 0))
                .builds(parts -> new AtomicBoolean(parts.getInt("value") != 0));
        add(AtomicInteger.class, 6214790243416807050L).extending(number).fields("value:I").blank(AtomicInteger::new)
                .writes((atomic, parts) -> parts.put("value", atomic.get()))
                .builds(parts -> new AtomicInteger(parts.getInt("value")));
        add(AtomicLong.class, 1927816293512124184L).extending(number).fields("value:J").blank(AtomicLong::new)
                .writes((atomic, parts) -> parts.put("value", atomic.get()))
                .builds(parts -> new AtomicLong(parts.getLong("value")));
        add(AtomicReference.class, -1848883965231344442L).fields("value:" + OBJECT).blank(AtomicReference::new)
                .writes((atomic, parts) -> parts.put("value", atomic.get()))
                .builds(parts -> new AtomicReference(parts.get("value", Object.class)));
        atomicArray(AtomicIntegerArray.class, 2862133569453604235L, "[I").blank(() -> new AtomicIntegerArray(0))
                .builds(parts -> new AtomicIntegerArray(parts.get("array", int[].class)));
        atomicArray(AtomicLongArray.class, -2308431214976778248L, "[J").blank(() -> new AtomicLongArray(0))
                .builds(parts -> new AtomicLongArray(parts.get("array", long[].class)));
        atomicArray(AtomicReferenceArray.class, -6209656149925076980L, "[" + OBJECT).blank(() -> new AtomicReferenceArray(0))
                .builds(parts -> new AtomicReferenceArray(parts.get("array", Object[].class)));
    }

    private static <T> LibraryForm<T> atomicArray(Class<T> type, long uid, String signature) {
        return add(type, uid).fields("array:" + signature)
                .writes((atomic, parts) -> parts.put("array", Inside.copyOf(Inside.get(atomic, "values"))));
    }
}
