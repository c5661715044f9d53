// no-rom: it defines classes
import java.util.Iterator;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import probe.Probe;
import support.Isolated;

/** Providers that {@code META-INF/services} names. */
public class Services {
    public interface Tool {}

    interface Spaced {}

    interface Numbered {}

    public static class Hammer implements Tool {
        public Hammer() {
            System.out.println("  a hammer is made");
        }
    }

    public static class Saw implements Tool {}

    public static class Shy implements Tool {
        Shy() {}
    }

    public static class Broken implements Tool {
        public Broken() {
            throw new IllegalStateException("broken");
        }
    }

    static class Hidden implements Tool {
        public Hidden() {}
    }

    private static void list(ServiceLoader<?> services) {
        System.out.println(services);
        Iterator<?> all = services.iterator();
        while (all.hasNext()) {
            try {
                System.out.println(all.next().getClass());
            } catch (ServiceConfigurationError error) {
                Throwable cause = error.getCause();
                System.out.println(error.getMessage().replaceAll("file:.*/", "") + (cause == null ? "" : ", " + cause.getClass()));
            }
        }
        Probe.showKind("past the end", all::next);
    }

    public static void main(String[] args) {
        ServiceLoader<Tool> tools = ServiceLoader.load(Tool.class);
        list(tools);
        list(tools);
        Probe.show("types", () -> tools.stream().limit(2).map(ServiceLoader.Provider::type).toList());
        Probe.show("cached", () -> tools.findFirst().get() == tools.findFirst().get());
        Iterator<Tool> stale = tools.iterator();
        tools.reload();
        Probe.showKind("stale", stale::hasNext);
        Probe.show("reloaded", () -> tools.findFirst().isPresent());
        list(ServiceLoader.load(Spaced.class, null));
        list(ServiceLoader.load(Numbered.class));
        list(ServiceLoader.loadInstalled(Tool.class));
        list(ServiceLoader.load(ModuleLayer.boot(), Tool.class));
        Isolated.show("closed", () -> ServiceLoader.load(Class.forName("guest.Shared$Closed")));
        Probe.showKind("null", () -> ServiceLoader.load(null));
        Thread.currentThread().setContextClassLoader(new Isolated("context"));
        Probe.show("context", () -> ServiceLoader.load(Supplier.class).findFirst().get().getClass().getClassLoader().getName());
    }
}
