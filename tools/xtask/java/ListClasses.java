import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Prints a line for each class of Java SE's API: its name, its modifiers in hexadecimal, its superclass and its interfaces. */
public class ListClasses {
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Set<String> lines = new TreeSet<>();
        for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
            Set<String> packages = module.descriptor().exports().stream().filter(export -> !export.isQualified())
                    .map(ModuleDescriptor.Exports::source).collect(Collectors.toSet());
            if (module.descriptor().name().startsWith("java.")) {
                try (ModuleReader reader = module.open()) {
                    for (String file : reader.list().filter(name -> name.endsWith(".class") && name.contains("/")).toList()) {
                        String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
                        if (packages.contains(name.substring(0, name.lastIndexOf('.')))) {
                            describe(Class.forName(name, false, ClassLoader.getSystemClassLoader()), lines);
                        }
                    }
                }
            }
        }
        lines.forEach(line -> System.out.print(line + "\n"));
    }

    private static boolean isApi(Class<?> type) {
        return (type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0 && type.getModule().isExported(type.getPackageName())
                && (type.getDeclaringClass() == null || isApi(type.getDeclaringClass()));
    }

    private static void describe(Class<?> type, Set<String> lines) {
        if (isApi(type) && type != Object.class) {
            Set<Class<?>> interfaces = new LinkedHashSet<>();
            Class<?> level = type;
            do {
                addInterfaces(level, interfaces);
                level = level.isInterface() ? Object.class : level.getSuperclass();
            } while (!isApi(level));
            StringBuilder line = new StringBuilder(type.getName() + " " + Integer.toHexString(type.getModifiers()) + " " + level.getName());
            interfaces.forEach(each -> line.append(' ').append(each.getName()));
            lines.add(line.toString().replace('.', '/'));
        }
    }

    private static void addInterfaces(Class<?> type, Set<Class<?>> found) {
        for (Class<?> each : type.getInterfaces()) {
            if (isApi(each)) {
                found.add(each);
            } else {
                addInterfaces(each, found);
            }
        }
    }
}
