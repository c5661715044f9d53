package java.lang;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/** The modules that Java SE puts the library's packages in. Each exports those that the specification lists. */
final class LibraryModules {
    static final Module BASE = module("java.base",
            "java.io java.lang java.lang.annotation java.lang.constant java.lang.invoke java.lang.ref java.lang.reflect"
            + " java.lang.runtime java.math java.net java.nio java.nio.charset java.security java.security.cert java.text"
            + " java.util java.util.concurrent java.util.concurrent.atomic java.util.concurrent.locks java.util.function"
            + " java.util.jar java.util.regex java.util.stream java.util.zip"
            + " java.security.interfaces java.security.spec javax.crypto javax.crypto.interfaces javax.crypto.spec"
            + " javax.security.auth javax.security.auth.callback javax.security.auth.login javax.security.auth.x500");
    static final List<Module> ALL = Arrays.asList(BASE,
            module("java.logging", "java.util.logging"),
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
