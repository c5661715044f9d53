package java.lang;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/** The modules that Java SE puts the library's packages in. Each exports those that the specification lists. */
final class LibraryModules {
    static final Module BASE = module("java.base",
            "java.io java.lang java.lang.annotation java.lang.constant java.lang.invoke java.lang.module java.lang.ref"
            + " java.lang.reflect java.lang.runtime java.math java.net java.nio java.nio.channels java.nio.channels.spi"
            + " java.nio.charset java.nio.charset.spi java.nio.file java.nio.file.attribute java.nio.file.spi"
            + " java.security java.security.cert java.security.interfaces java.security.spec java.text java.time"
            + " java.time.chrono java.time.format java.time.temporal java.time.zone java.util java.util.concurrent"
            + " java.util.concurrent.atomic java.util.concurrent.locks java.util.function java.util.jar"
            + " java.util.random java.util.regex java.util.spi java.util.stream java.util.zip javax.crypto"
            + " javax.crypto.interfaces javax.crypto.spec javax.net javax.net.ssl javax.security.auth"
            + " javax.security.auth.callback javax.security.auth.login javax.security.auth.x500");
    static final List<Module> ALL = Arrays.asList(BASE,
            module("java.logging", "java.util.logging"),
            module("java.management", "java.lang.management"),
            module("java.net.http", "java.net.http"),
            module("java.sql", "java.sql javax.sql"),
            module("java.transaction.xa", "javax.transaction.xa"),
            module("java.xml", "javax.xml javax.xml.datatype javax.xml.namespace javax.xml.parsers javax.xml.stream"
                    + " javax.xml.stream.events javax.xml.stream.util javax.xml.transform javax.xml.transform.dom"
                    + " javax.xml.transform.sax javax.xml.transform.stax javax.xml.transform.stream javax.xml.validation"
                    + " javax.xml.xpath org.w3c.dom org.w3c.dom.bootstrap org.w3c.dom.events org.w3c.dom.ls"
                    + " org.w3c.dom.ranges org.w3c.dom.traversal org.w3c.dom.views org.xml.sax org.xml.sax.ext"
                    + " org.xml.sax.helpers"),
            module("java.desktop", "java.beans"),
            module("jdk.unsupported", "sun.misc sun.reflect"),
            module("java.microedition", "javax.microedition.io"));

    private LibraryModules() {}

    private static Module module(String name, String packages) {
        return new Module(name, null, Collections.unmodifiableSet(new HashSet<>(Arrays.asList(packages.split(" ")))));
    }

    /** A package that no module exports is the base module's own. */
    static Module of(String packageName) {
        for (Module module : ALL) {
            if (module.isExported(packageName)) {
                return module;
            }
        }
        return BASE;
    }

    /** The whole library is always loaded, so each of its packages is defined. */
    static final class State extends LoaderState {
        State() {
            super(null, null);
        }

        @Override
        Package definedPackage(String name) {
            return LibraryModules.of(name).isExported(name) ? addPackage(newPackage(name, null)) : super.definedPackage(name);
        }

        @Override
        Package[] definedPackages() {
            for (Module module : ALL) {
                for (String name : module.getPackages()) {
                    definedPackage(name);
                }
            }
            return super.definedPackages();
        }
    }
}
