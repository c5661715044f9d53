package java.kvm.reflect;

import java.kvm.Members;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Objects;

/** Lists and finds members for {@code Class}. */
public final class MemberSearch {
    /** The groups of members whose types are loaded together. The next bit of each is for its public members alone. */
    private static final int FIELDS = 1;
    private static final int METHODS = 4;
    private static final int CONSTRUCTORS = 16;

    private MemberSearch() {}

    /** As on HotSpot, to ask for one member fails if a type of another in its group is missing. Programs test for classes so. */
    private static <M extends DeclaredMember> M[] resolved(ClassFile file, M[] members, int group, boolean publicOnly) {
        int bit = publicOnly ? group << 1 : group;
        if ((file.resolvedGroups & bit) == 0) {
            if (!Members.isOfLibrary(file.type)) {
                for (M member : members) {
                    if (isWanted(member, publicOnly)) {
                        member.resolveTypes();
                    }
                }
            }
            file.resolvedGroups |= bit;
        }
        return members;
    }

    private static boolean isWanted(DeclaredMember member, boolean publicOnly) {
        return !publicOnly || Modifier.isPublic(member.flags);
    }

    private static DeclaredField[] fieldsOf(Class<?> type, boolean publicOnly) {
        // HotSpot shows no field of these either.
        if (Members.isOfLibrary(type) && AccessibleObject.class.isAssignableFrom(type)) {
            return new DeclaredField[0];
        }
        ClassFile file = ClassFile.of(type);
        return resolved(file, file.fields, FIELDS, publicOnly);
    }

    private static DeclaredMethod[] methodsOf(Class<?> type, boolean publicOnly) {
        ClassFile file = ClassFile.of(type);
        return resolved(file, file.methods, METHODS, publicOnly);
    }

    private static DeclaredMethod[] constructorsOf(Class<?> type, boolean publicOnly) {
        ClassFile file = ClassFile.of(type);
        return resolved(file, file.constructors, CONSTRUCTORS, publicOnly);
    }

    /** The type and its supertypes, each once, in the order in which fields are looked up. */
    private static LinkedHashSet<Class<?>> supertypes(Class<?> type, LinkedHashSet<Class<?>> found) {
        for (; type != null && type != Object.class && found.add(type); type = type.getSuperclass()) {
            for (Class<?> parent : type.getInterfaces()) {
                supertypes(parent, found);
            }
        }
        return found;
    }

    public static Field[] declaredFields(Class<?> type) {
        DeclaredField[] declared = fieldsOf(type, false);
        Field[] fields = new Field[declared.length];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = Mirrors.get().field(declared[i]);
        }
        return fields;
    }

    public static Field[] publicFields(Class<?> type) {
        ArrayList<Field> fields = new ArrayList<>();
        for (Class<?> owner : supertypes(type, new LinkedHashSet<Class<?>>())) {
            for (DeclaredField field : fieldsOf(owner, true)) {
                if (isWanted(field, true)) {
                    fields.add(Mirrors.get().field(field));
                }
            }
        }
        return fields.toArray(new Field[fields.size()]);
    }

    public static Field declaredField(Class<?> type, String name) throws NoSuchFieldException {
        Field field = findField(type, Objects.requireNonNull(name), false);
        if (field == null) {
            throw new NoSuchFieldException(name);
        }
        return field;
    }

    public static Field publicField(Class<?> type, String name) throws NoSuchFieldException {
        Objects.requireNonNull(name);
        for (Class<?> owner : supertypes(type, new LinkedHashSet<Class<?>>())) {
            Field field = findField(owner, name, true);
            if (field != null) {
                return field;
            }
        }
        throw new NoSuchFieldException(name);
    }

    private static Field findField(Class<?> type, String name, boolean publicOnly) {
        for (DeclaredField field : fieldsOf(type, publicOnly)) {
            if (field.name.equals(name) && isWanted(field, publicOnly)) {
                return Mirrors.get().field(field);
            }
        }
        return null;
    }

    public static Constructor<?>[] constructors(Class<?> type, boolean publicOnly) {
        ArrayList<Constructor<?>> constructors = new ArrayList<>();
        for (DeclaredMethod constructor : constructorsOf(type, publicOnly)) {
            if (isWanted(constructor, publicOnly)) {
                constructors.add(Mirrors.get().constructor(constructor));
            }
        }
        return constructors.toArray(new Constructor<?>[constructors.size()]);
    }

    public static <T> Constructor<T> constructor(Class<T> type, Class<?>[] parameters, boolean publicOnly)
            throws NoSuchMethodException {
        for (DeclaredMethod constructor : constructorsOf(type, publicOnly)) {
            if (isWanted(constructor, publicOnly) && takes(constructor, parameters)) {
                return Mirrors.get().constructor(constructor);
            }
        }
        throw noSuchMethod(type, "<init>", parameters);
    }

    public static Method[] declaredMethods(Class<?> type) {
        return mirrors(methodsOf(type, false));
    }

    public static Method[] publicMethods(Class<?> type) {
        return mirrors(allPublicMethods(type));
    }

    private static Method[] mirrors(DeclaredMethod[] declared) {
        Mirrors mirrors = Mirrors.get();
        Method[] methods = new Method[declared.length];
        for (int i = 0; i < methods.length; i++) {
            methods[i] = mirrors.method(declared[i]);
        }
        return methods;
    }

    private static DeclaredMethod[] allPublicMethods(Class<?> type) {
        ClassFile file = ClassFile.of(type);
        if (file.publicMethods == null) {
            LinkedHashMap<String, ArrayList<DeclaredMethod>> bySignature = new LinkedHashMap<>();
            group(methodsOf(type, true), true, bySignature);
            if (type.getSuperclass() != null) {
                group(allPublicMethods(type.getSuperclass()), true, bySignature);
            }
            for (Class<?> parent : type.getInterfaces()) {
                group(allPublicMethods(parent), false, bySignature);
            }
            ArrayList<DeclaredMethod> all = new ArrayList<>();
            for (ArrayList<DeclaredMethod> alike : bySignature.values()) {
                all.addAll(alike);
            }
            file.publicMethods = all.toArray(new DeclaredMethod[all.size()]);
        }
        return file.publicMethods;
    }

    private static void group(
            DeclaredMethod[] methods, boolean withStatic, LinkedHashMap<String, ArrayList<DeclaredMethod>> bySignature) {
        for (DeclaredMethod method : methods) {
            if (isWanted(method, true) && (withStatic || !method.isStatic())) {
                String signature = method.name.concat(method.descriptor);
                ArrayList<DeclaredMethod> alike = bySignature.get(signature);
                if (alike == null) {
                    bySignature.put(signature, alike = new ArrayList<>(1));
                }
                keepMostSpecific(alike, method);
            }
        }
    }

    /** Adds the method unless one of the others overrides it, and removes those that it overrides. */
    private static void keepMostSpecific(ArrayList<DeclaredMethod> others, DeclaredMethod method) {
        for (int i = others.size() - 1; i >= 0; i--) {
            if (overrides(others.get(i), method)) {
                return;
            } else if (overrides(method, others.get(i))) {
                others.remove(i);
            }
        }
        others.add(method);
    }

    private static boolean overrides(DeclaredMethod method, DeclaredMethod other) {
        if (!method.descriptor.equals(other.descriptor)) {
            return false;
        }
        boolean isOfInterface = other.owner.isInterface();
        return isOfInterface != method.owner.isInterface() ? isOfInterface : other.owner.isAssignableFrom(method.owner);
    }

    public static Method declaredMethod(Class<?> type, String name, Class<?>[] parameters) throws NoSuchMethodException {
        Objects.requireNonNull(name);
        ArrayList<DeclaredMethod> found = new ArrayList<>(1);
        for (DeclaredMethod method : methodsOf(type, false)) {
            if (method.name.equals(name) && takes(method, parameters)) {
                found.add(method);
            }
        }
        return withNarrowestResult(found, type, name, parameters);
    }

    public static Method publicMethod(Class<?> type, String name, Class<?>[] parameters) throws NoSuchMethodException {
        ArrayList<DeclaredMethod> found = new ArrayList<>(1);
        findPublic(type, Objects.requireNonNull(name), parameters, true, found, new LinkedHashSet<Class<?>>());
        return withNarrowestResult(found, type, name, parameters);
    }

    private static void findPublic(Class<?> type, String name, Class<?>[] parameters, boolean withStatic,
            ArrayList<DeclaredMethod> found, LinkedHashSet<Class<?>> seen) {
        boolean declares = false;
        for (DeclaredMethod method : methodsOf(type, true)) {
            if (method.name.equals(name) && isWanted(method, true) && (withStatic || !method.isStatic())
                    && takes(method, parameters)) {
                keepMostSpecific(found, method);
                declares = true;
            }
        }
        if (declares) {
            return;
        }
        if (type.getSuperclass() != null) {
            findPublic(type.getSuperclass(), name, parameters, true, found, seen);
        }
        for (Class<?> parent : type.getInterfaces()) {
            if (seen.add(parent)) {
                findPublic(parent, name, parameters, false, found, seen);
            }
        }
    }

    private static Method withNarrowestResult(
            ArrayList<DeclaredMethod> found, Class<?> type, String name, Class<?>[] parameters) throws NoSuchMethodException {
        if (found.isEmpty()) {
            throw noSuchMethod(type, name, parameters);
        }
        DeclaredMethod best = found.get(0);
        for (int i = 1; i < found.size(); i++) {
            Class<?> result = found.get(i).returnType();
            if (result != best.returnType() && best.returnType().isAssignableFrom(result)) {
                best = found.get(i);
            }
        }
        return Mirrors.get().method(best);
    }

    private static boolean takes(DeclaredMethod method, Class<?>[] parameters) {
        return parameters == null ? method.descriptor.charAt(1) == ')' : Arrays.equals(method.parameterTypes(), parameters);
    }

    private static NoSuchMethodException noSuchMethod(Class<?> type, String name, Class<?>[] parameters) {
        StringBuilder text = new StringBuilder(type.getName()).append('.').append(name).append('(');
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            text.append(i == 0 ? "" : ",").append(parameters[i] == null ? "null" : parameters[i].getName());
        }
        return new NoSuchMethodException(text.append(')').toString());
    }
}
