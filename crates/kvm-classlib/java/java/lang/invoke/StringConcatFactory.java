package java.lang.invoke;

import java.lang.invoke.MethodHandles.Lookup;
import java.util.ArrayList;
import java.util.Objects;

/** Joins strings for a program that calls it. The linker does this work itself where it is a call site's bootstrap method. */
public final class StringConcatFactory {
    private static final char ARGUMENT = '\1';
    private static final char CONSTANT = '\2';
    private static final int MOST_SLOTS = 200;

    private StringConcatFactory() {}

    public static CallSite makeConcat(Lookup lookup, String name, MethodType type) throws StringConcatException {
        return makeConcatWithConstants(lookup, name, type, String.valueOf(ARGUMENT).repeat(type.parameterCount()));
    }

    public static CallSite makeConcatWithConstants(Lookup lookup, String name, MethodType type, String recipe, Object... constants)
            throws StringConcatException {
        Objects.requireNonNull(lookup, "Lookup is null");
        Objects.requireNonNull(name, "Name is null");
        Objects.requireNonNull(recipe, "Recipe is null");
        Objects.requireNonNull(type, "Concat type is null");
        for (Object constant : Objects.requireNonNull(constants, "Constants are null")) {
            Objects.requireNonNull(constant, "Cannot accept null constants");
        }
        if (!lookup.has(Lookup.PRIVATE)) {
            throw new StringConcatException("Invalid caller: " + lookup.lookupClass().getName());
        }
        String[] texts = textsOf(recipe, constants);
        if (texts.length - 1 != type.parameters.length) {
            throw new StringConcatException("Mismatched number of concat arguments: recipe wants " + (texts.length - 1)
                + " arguments, but signature provides " + type.parameters.length);
        }
        if (!type.result.isAssignableFrom(String.class)) {
            throw new StringConcatException("The return type should be compatible with String, but it is " + type.result);
        }
        if (type.slots > MOST_SLOTS) {
            throw new StringConcatException("Too many concat argument slots: " + type.slots + ", can only accept " + MOST_SLOTS);
        }
        return new ConstantCallSite(new MethodHandle(type) {
            @Override
            Object call(Object[] arguments, int at) {
                StringBuilder joined = new StringBuilder(texts[0]);
                for (int i = 1; i < texts.length; i++) {
                    joined.append(arguments[at + i - 1]).append(texts[i]);
                }
                return joined.toString();
            }
        });
    }

    /** What comes before, between and after the arguments. */
    private static String[] textsOf(String recipe, Object[] constants) throws StringConcatException {
        ArrayList<String> texts = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        int used = 0;
        for (char c : recipe.toCharArray()) {
            if (c == ARGUMENT) {
                texts.add(text.toString());
                text.setLength(0);
            } else if (c != CONSTANT) {
                text.append(c);
            } else if (used < constants.length) {
                text.append(constants[used++]);
            } else {
                throw wrongConstants(used, constants);
            }
        }
        if (used < constants.length) {
            throw wrongConstants(used, constants);
        }
        texts.add(text.toString());
        return texts.toArray(new String[0]);
    }

    private static StringConcatException wrongConstants(int wanted, Object[] constants) {
        return new StringConcatException("Mismatched number of concat constants: recipe wants " + wanted
            + " constants, but only " + constants.length + " are passed");
    }
}
