package org.xml.sax.helpers;

import java.kvm.xml.Providers;
import java.util.Objects;
import org.xml.sax.Parser;

/** Makes parsers of SAX 1 by the names of their classes. */
public class ParserFactory {
    private ParserFactory() {}

    public static Parser makeParser() throws ClassNotFoundException, IllegalAccessException, InstantiationException,
            NullPointerException, ClassCastException {
        return makeParser(Objects.requireNonNull(System.getProperty("org.xml.sax.parser"),
                "No value for sax.parser property"));
    }

    public static Parser makeParser(String className)
            throws ClassNotFoundException, IllegalAccessException, InstantiationException, ClassCastException {
        return Providers.instantiate(Parser.class, className, null);
    }
}
