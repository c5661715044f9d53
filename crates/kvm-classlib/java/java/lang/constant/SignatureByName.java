package java.lang.constant;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A valid method descriptor, in parts. */
final class SignatureByName implements MethodTypeDesc {
    private final ClassDesc result;
    private final List<ClassDesc> parameters;

    SignatureByName(ClassDesc result, List<ClassDesc> parameters) {
        this.result = Objects.requireNonNull(result);
        this.parameters = List.copyOf(parameters);
        if (this.parameters.contains(TypeByName.primitive('V'))) {
            throw new IllegalArgumentException("Void parameters not permitted");
        }
    }

    static MethodTypeDesc parse(String descriptor) {
        List<ClassDesc> parameters = new ArrayList<>();
        int at = descriptor.startsWith("(") ? 1 : -1;
        while (at > 0 && !descriptor.startsWith(")", at)) {
            int start = at;
            at = descriptor.startsWith("V", at) ? -1 : Names.endOfType(descriptor, at);
            if (at > 0) {
                parameters.add(ClassDesc.ofDescriptor(descriptor.substring(start, at)));
            }
        }
        if (at < 0 || Names.endOfType(descriptor, at + 1) != descriptor.length()) {
            throw new IllegalArgumentException("Bad method descriptor: " + descriptor);
        }
        return new SignatureByName(ClassDesc.ofDescriptor(descriptor.substring(at + 1)), parameters);
    }

    private MethodTypeDesc replace(int start, int end, ClassDesc... types) {
        Objects.checkFromToIndex(start, end, parameters.size());
        List<ClassDesc> changed = new ArrayList<>(parameters);
        changed.subList(start, end).clear();
        changed.addAll(start, Arrays.asList(types));
        return new SignatureByName(result, changed);
    }

    public ClassDesc returnType() {
        return result;
    }

    public int parameterCount() {
        return parameters.size();
    }

    public ClassDesc parameterType(int index) {
        return parameters.get(index);
    }

    public List<ClassDesc> parameterList() {
        return parameters;
    }

    public ClassDesc[] parameterArray() {
        return parameters.toArray(new ClassDesc[0]);
    }

    public MethodTypeDesc changeReturnType(ClassDesc type) {
        return new SignatureByName(type, parameters);
    }

    public MethodTypeDesc changeParameterType(int index, ClassDesc type) {
        return replace(index, index + 1, type);
    }

    public MethodTypeDesc dropParameterTypes(int start, int end) {
        return replace(Objects.checkIndex(start, parameters.size()), end);
    }

    public MethodTypeDesc insertParameterTypes(int index, ClassDesc... types) {
        return replace(index, index, types);
    }

    public String descriptorString() {
        return parameters.stream().map(ClassDesc::descriptorString).collect(Collectors.joining("", "(", ")"))
                + result.descriptorString();
    }

    public MethodType resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException {
        List<Class<?>> types = new ArrayList<>();
        for (ClassDesc parameter : parameters) {
            types.add(parameter.resolveConstantDesc(lookup));
        }
        return MethodType.methodType(result.resolveConstantDesc(lookup), types);
    }

    public boolean equals(Object other) {
        return other instanceof SignatureByName && result.equals(((SignatureByName) other).result)
                && parameters.equals(((SignatureByName) other).parameters);
    }

    public int hashCode() {
        return 31 * result.hashCode() + parameters.hashCode();
    }

    public String toString() {
        return "MethodTypeDesc[" + displayDescriptor() + "]";
    }
}
