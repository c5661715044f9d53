// no-rom: it defines classes
import static support.Isolated.bytes;
import static support.Isolated.patched;
import static support.Isolated.show;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.security.SecureClassLoader;
import java.security.cert.Certificate;
import java.util.Arrays;
import java.util.Collections;
import java.util.TreeSet;
import probe.Probe;
import support.Isolated;
import support.Marked;

/** The methods of class loaders, packages and modules. */
@SuppressWarnings("deprecation")
public class LoaderApi {
    private static final String ZZZ = "guest.Family$Zzz";
    private static final ClassLoader SYSTEM = ClassLoader.getSystemClassLoader();

    private static class Open extends SecureClassLoader {
        Open() {
            super(null);
        }

        Class<?> define(String name, byte[] bytes, int offset, int length) {
            return defineClass(name, bytes, offset, length);
        }

        Class<?> define(String name, CodeSource source) {
            return defineClass(name, ByteBuffer.wrap(bytes(name)), source);
        }

        Package pack(String name, String version, URL seal) {
            return definePackage(name, "Title", version, "Vendor", "Work", "2", "Maker", seal);
        }

        Object locks() {
            return (getClassLoadingLock("a") == this) + " " + (getClassLoadingLock("a") == getClassLoadingLock("b"));
        }

        void sign(Class<?> type) {
            setSigners(type, new Object[] {"signer"});
        }

        @Override
        protected URL findResource(String name) {
            return name.equals("guest/alias") ? SYSTEM.getResource("data/note.txt") : null;
        }
    }

    private static class Parallel extends ClassLoader {
        static final boolean IS_REGISTERED = registerAsParallelCapable();

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            throw new ClassNotFoundException(Thread.holdsLock(this) + " " + Thread.holdsLock(getClassLoadingLock(name)));
        }
    }

    private static class Unregistrable extends Open {
        static final boolean IS_REGISTERED = registerAsParallelCapable();
    }

    public static void main(String[] args) throws Exception {
        builtIn();
        definitions();
        resources();
        packages();
        modules();
        assertions();
    }

    private static void builtIn() {
        ClassLoader platform = ClassLoader.getPlatformClassLoader();
        show("names", () -> SYSTEM.getName() + " " + SYSTEM.getParent().getName() + " " + platform.getParent());
        show("loaders", () -> new Object[] {
            LoaderApi[].class.getClassLoader() == SYSTEM, String.class.getClassLoader(), int.class.getClassLoader()
        });
        String[] names = {"java.lang.String", "LoaderApi", "a.Missing", "java/lang/String", "[I", "[LLoaderApi;", "int", "", null};
        for (String name : names) {
            show("system " + name, () -> SYSTEM.loadClass(name));
            show("  platform", () -> platform.loadClass(name));
            show("  no parent", () -> new Open().loadClass(name));
            show("  forName with null", () -> Class.forName(name, false, null));
            show("  forName with platform", () -> Class.forName(name, false, platform));
        }
        show("empty name", () -> new Isolated(""));
        show("parallel", () -> Parallel.IS_REGISTERED + " " + new Parallel().isRegisteredAsParallelCapable());
        show("  locks", () -> Class.forName("a.B", false, new Parallel()));
        show("not parallel", () -> Unregistrable.IS_REGISTERED + " " + new Unregistrable().locks());
    }

    private static void definitions() throws Exception {
        byte[] good = bytes(ZZZ);
        for (String name : new String[] {null, ZZZ, "guest.Other", "guest/Family$Zzz", "[I", "java.lang.Zzz", "java.Zzz"}) {
            show("define " + name, () -> new Open().define(name, good, 0, good.length));
        }
        byte[] prohibited = patched(ZZZ, "guest/", "java/x");
        Probe.showKind("unnamed and prohibited", () -> new Open().define(null, prohibited, 0, prohibited.length));
        show("past the end", () -> new Open().define(ZZZ, good, 1, good.length));
        show("negative offset", () -> new Open().define(ZZZ, good, -1, 4));
        show("negative length", () -> new Open().define(ZZZ, good, 0, -1));
        show("null", () -> new Open().define(ZZZ, null, 0, 0));
        Probe.showKind("cut short", () -> new Open().define(ZZZ, good, 0, 40));
        Probe.showKind("too long", () -> new Open().define(ZZZ, Arrays.copyOf(good, good.length + 1), 0, good.length + 1));

        Open loader = new Open();
        CodeSource source = new CodeSource(new URL("file:/somewhere/"), (Certificate[]) null);
        Class<?> type = loader.define(ZZZ, source);
        Probe.showKind("twice", () -> loader.define(ZZZ, source));
        ProtectionDomain domain = type.getProtectionDomain();
        show("domain", () -> domain);
        show("shared", () -> domain == loader.define("guest.Family$Aaa", source).getProtectionDomain());
        show("default domain", () -> loader.define("guest.Family$Bbb", null).getProtectionDomain());
        show("library's domain", () -> String.class.getProtectionDomain());
        show("array's source", () -> LoaderApi[].class.getProtectionDomain().getCodeSource());
        URL own = LoaderApi.class.getProtectionDomain().getCodeSource().getLocation();
        show("own source", () -> (own + "support/Isolated.class").equals(Isolated.class.getResource("Isolated.class").toString()));
        show("signers", () -> type.getSigners());
        loader.sign(type);
        show("  set", () -> type.getSigners());
    }

    private static String text(InputStream stream) throws IOException {
        return stream == null ? null : new String(stream.readAllBytes(), "UTF-8").trim();
    }

    private static void resources() throws Exception {
        for (String name : new String[] {"data/note.txt", "/data/note.txt", "data/other note.txt", "data/none", null}) {
            show("resource " + name, () -> text(SYSTEM.getResourceAsStream(name)));
            show("  URLs", () -> Collections.list(new Isolated("child").getResources(name)).size() + " " + SYSTEM.resources(name).count());
            show("  of a class", () -> LoaderApi.class.getResource(name).getPath().replaceAll(".*/", ""));
            show("  no parent", () -> new Open().getResource(name));
        }
        URL url = SYSTEM.getResource("data/note.txt");
        URLConnection connection = url.openConnection();
        show("connection", () -> url.getProtocol() + " " + connection.getContentLength() + " " + connection.getContentType());
        show("equal to its text", () -> url.equals(new URL(url.toString())) + " " + text(new URL(url.toString()).openStream()));
        show("relative", () -> text(new URL(url, "other%20note.txt").openStream()));
        Probe.showKind("relative and missing", () -> new URL(url, "none").openStream());
        Class<?> guest = new Open().define(ZZZ, null);
        show("through a loader", () -> text(guest.getResourceAsStream("alias")) + " " + text(guest.getResource("/guest/alias").openStream()));
        show("  not its parent's", () -> guest.getResourceAsStream("/data/note.txt"));
    }

    private static void packages() throws Exception {
        Open loader = new Open();
        URL seal = new URL("file:/seal.jar");
        Package defined = loader.pack("guest", "1.10", seal);
        show("package", () -> defined + " " + defined.getImplementationVendor() + " " + defined.isSealed(seal));
        show("twice", () -> loader.pack("guest", null, null));
        show("of a class", () -> loader.define(ZZZ, null).getPackage() == defined);
        for (String version : new String[] {"1.9", "1.10.0", "1.10.1", "2", "1.", "-1", null}) {
            Probe.show("compatible with " + version, () -> defined.isCompatibleWith(version));
        }
        show("no version", () -> loader.pack("bare", null, null).isCompatibleWith("1"));
        Isolated implied = new Isolated("implied");
        show("before a class", () -> implied.getDefinedPackages());
        implied.loadClass(ZZZ);
        show("after", () -> implied.getDefinedPackages());
        show("annotation", () -> implied.getDefinedPackage("guest").getAnnotation(Marked.class).value());
        show("class path", () -> new Object[] {
            SYSTEM.getDefinedPackage("probe"), SYSTEM.getDefinedPackage("data"), SYSTEM.getDefinedPackage("java.lang"),
            Package.getPackage("java.lang"), LoaderApi.class.getPackage(), int[].class.getPackage()
        });
        show("all", () -> Arrays.stream(Package.getPackages()).filter(each -> each.getName().equals("support")).count());
        show("library", () -> String.class.getPackage().isSealed() + " " + String.class.getPackage().getImplementationVersion());
    }

    private static void modules() throws Exception {
        Module own = LoaderApi.class.getModule();
        Module base = String.class.getModule();
        for (Module module : new Module[] {own, base, java.util.logging.Logger.class.getModule()}) {
            show(String.valueOf(module.getName()), () -> new Object[] {
                module, module.isNamed(), module.getLayer() == ModuleLayer.boot(), module.getClassLoader() == SYSTEM,
                module.isExported("java.lang"), module.isOpen("java.lang", own), module.isExported("sun.nio.ch"),
                module.canRead(own), module.canRead(base), module.getPackages().contains("support"), module.getAnnotations()
            });
            show("  addReads", () -> module.addReads(own));
            show("  addExports", () -> module.addExports("java.lang", own));
            show("  addOpens", () -> module.addOpens("java.lang", own));
            show("  addUses", () -> module.addUses(Runnable.class));
            show("  forName", () -> Class.forName(module, "java.lang.String") + " " + Class.forName(module, "LoaderApi"));
            show("  resource", () -> text(module.getResourceAsStream("/data/note.txt")));
        }
        show("same", () -> new Object[] {own == SYSTEM.getUnnamedModule(), int[].class.getModule() == base});
        Isolated loader = new Isolated("modular");
        show("guest", () -> loader.loadClass(ZZZ).getModule() == loader.getUnnamedModule());
        show("  packages", () -> new TreeSet<>(loader.getUnnamedModule().getPackages()));
        show("layer", () -> ModuleLayer.boot().findModule("java.base") + " " + ModuleLayer.boot().findModule("none"));
        show("  loader", () -> ModuleLayer.boot().findLoader("none"));
    }

    private static void assertions() {
        for (int choices = 0; choices <= 4; choices++) {
            Isolated loader = new Isolated("asserting");
            if (choices >= 1) {
                loader.setDefaultAssertionStatus(true);
            }
            if (choices >= 2) {
                loader.setPackageAssertionStatus("guest", false);
            }
            if (choices >= 3) {
                loader.setClassAssertionStatus("guest.Family", true);
            }
            if (choices >= 4) {
                loader.clearAssertionStatus();
            }
            show(choices + " choices", () -> loader.run("guest.Family$Asserts"));
        }
        SYSTEM.setPackageAssertionStatus("guest", true);
        show("class path", () -> new guest.Family.Asserts().get());
    }
}
