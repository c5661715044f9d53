package java.kvm.serial;

import java.io.File;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EventObject;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;
import java.util.regex.Pattern;

import static java.kvm.serial.LibraryForms.STRING;
import static java.kvm.serial.LibraryForms.add;

/** Builders of text, and small values such as locales, patterns and files. */
final class ValueForms {
    /** What {@code Random} scrambles a seed with. */
    private static final long MULTIPLIER = 0x5DEECE66DL;

    private ValueForms() {}

    static void register() {
        add(StringBuilder.class, 4383685877147921099L).withData()
                .writes((text, parts) -> parts.addInt(text.length()).add(charsOf(text, text.capacity())))
                .builds(parts -> {
                    int count = parts.data().readInt();
                    char[] chars = checkCount((char[]) parts.next(), count);
                    parts.spend(chars.length);
                    return new StringBuilder(chars.length).append(chars, 0, count);
                });
        add(StringBuffer.class, 3388685877147921107L).withData().fields("count:I shared:Z value:[C").locks(text -> text)
                .writes((text, parts) -> parts.put("count", text.length()).put("value", charsOf(text, text.capacity())))
                .builds(parts -> {
                    char[] chars = checkCount(parts.get("value", char[].class), parts.getInt("count"));
                    return new StringBuffer(chars.length).append(chars, 0, parts.getInt("count"));
                });
        add(EventObject.class, 5516075349620653480L).blank(() -> null).builds(parts -> parts.self);
        add(UUID.class, -4856846361193249489L).fields("leastSigBits:J mostSigBits:J")
                .writes((id, parts) -> parts.put("leastSigBits", id.getLeastSignificantBits())
                        .put("mostSigBits", id.getMostSignificantBits()))
                .builds(parts -> new UUID(parts.getLong("mostSigBits"), parts.getLong("leastSigBits")));
        add(BitSet.class, 7997698588986878753L).withData().fields("bits:[J").blank(BitSet::new)
                .writes((set, parts) -> parts.put("bits", Inside.<Boolean>get(set, "presized")
                        ? Arrays.copyOf(set.toLongArray(), set.size() / 64) : set.toLongArray()))
                .builds(parts -> buildBitSet(parts.get("bits", long[].class)));
        add(Random.class, 3905348978240129619L).withData().fields("haveNextNextGaussian:Z nextNextGaussian:D seed:J")
                .blank(() -> new Random(0)).locks(random -> random)
                .writes((random, parts) -> parts.put("seed", Inside.get(random, "state"))
                        .put("haveNextNextGaussian", Inside.get(random, "hasSpareGaussian"))
                        .put("nextNextGaussian", Inside.get(random, "spareGaussian")))
                .builds(ValueForms::buildRandom);
        add(Pattern.class, 5073258162644648461L).fields("flags:I pattern:" + STRING)
                .writes((pattern, parts) -> parts.put("flags", Inside.get(pattern, "givenFlags")).put("pattern", pattern.pattern()))
                .builds(parts -> Pattern.compile(parts.text("pattern"), parts.getInt("flags")));
        add(File.class, 301077366599181567L).withData().fields("path:" + STRING).blank(() -> new File(""))
                .writes((file, parts) -> parts.put("path", file.getPath()).addBits(File.separatorChar, 2))
                .builds(parts -> new File(parts.text("path").replace(parts.data().readChar(), File.separatorChar)));
        add(Locale.class, 9149081749638150636L).withData()
                .fields("hashcode:I country:" + STRING + " extensions:" + STRING + " language:" + STRING + " script:" + STRING
                        + " variant:" + STRING)
                .writes(ValueForms::takeApart)
                .builds(ValueForms::buildLocale);
        add(StackTraceElement.class, 6992337162326171013L)
                .fields("format:B lineNumber:I classLoaderName:" + STRING + " declaringClass:" + STRING + " fileName:" + STRING
                        + " methodName:" + STRING + " moduleName:" + STRING + " moduleVersion:" + STRING)
                .writes(ValueForms::takeApart)
                .builds(ValueForms::buildFrame);
    }

    private static char[] charsOf(CharSequence text, int capacity) {
        return Arrays.copyOf(text.toString().toCharArray(), capacity);
    }

    private static char[] checkCount(char[] chars, int count) throws StreamCorruptedException {
        if (count < 0 || count > chars.length) {
            throw new StreamCorruptedException("count value invalid");
        }
        return chars;
    }

    private static BitSet buildBitSet(long[] words) {
        if (words.length == 0 || words[words.length - 1] != 0) {
            return BitSet.valueOf(words);
        }
        BitSet presized = new BitSet(Math.multiplyExact(words.length, 64));
        presized.or(BitSet.valueOf(words));
        return presized;
    }

    private static Random buildRandom(Parts parts) throws IOException {
        long seed = parts.getOr("seed", -1L);
        if (seed < 0) {
            throw new StreamCorruptedException("Random: invalid seed");
        }
        Random random = new Random(seed ^ MULTIPLIER);
        Inside.set(random, "spareGaussian", parts.getOr("nextNextGaussian", 0d));
        return Inside.set(random, "hasSpareGaussian", parts.is("haveNextNextGaussian"));
    }

    /** The JDK's strings are interned, which shows in what a stream refers back to. */
    private static void takeApart(Locale locale, Parts parts) {
        parts.put("hashcode", -1).put("language", locale.getLanguage().intern()).put("script", locale.getScript().intern())
                .put("country", locale.getCountry().intern()).put("variant", locale.getVariant().intern())
                .put("extensions", locale.hasExtensions() ? Inside.get(locale, "extensions") : "");
    }

    private static Locale buildLocale(Parts parts) throws IOException {
        Locale locale = Locale.of(parts.text("language"), parts.text("country"), parts.text("variant"));
        String script = parts.text("script");
        String extensions = parts.text("extensions");
        if (script != null && !script.isEmpty()) {
            Inside.set(locale, "script", Locale.forLanguageTag("und-" + script).getScript());
        }
        if (extensions != null && !extensions.isEmpty()) {
            Inside.set(locale, "extensions", Inside.get(Locale.forLanguageTag("und-" + extensions), "extensions"));
        }
        return locale;
    }

    private static void takeApart(StackTraceElement frame, Parts parts) {
        boolean hidesLoader = frame.getClassLoaderName() != null && Inside.<Boolean>get(Inside.get(frame, "origin"), "hidesLoader");
        parts.put("format", (byte) (hidesLoader ? 1 : 0))
                .put("lineNumber", frame.getLineNumber()).put("classLoaderName", frame.getClassLoaderName())
                .put("declaringClass", frame.getClassName()).put("fileName", frame.getFileName())
                .put("methodName", frame.getMethodName()).put("moduleName", frame.getModuleName())
                .put("moduleVersion", frame.getModuleVersion());
    }

    /** The two bits of the format leave the loader and the version out of the frame's text. Here the version is left out whole. */
    private static StackTraceElement buildFrame(Parts parts) throws IOException {
        int format = parts.<Byte>getOr("format", (byte) 0);
        StackTraceElement frame = new StackTraceElement(parts.get("classLoaderName", String.class),
                parts.get("moduleName", String.class), (format & 2) != 0 ? null : parts.get("moduleVersion", String.class),
                parts.get("declaringClass", String.class), parts.get("methodName", String.class),
                parts.get("fileName", String.class), parts.getInt("lineNumber"));
        if ((format & 1) != 0 && frame.getClassLoaderName() != null) {
            Inside.set(Inside.<Object>get(frame, "origin"), "hidesLoader", true);
        }
        return frame;
    }
}
