package java.kvm.reflect;

import java.lang.reflect.GenericSignatureFormatError;
import java.util.ArrayList;

/** A generic signature as a tree of names (JVMS 4.7.9.1). No class is loaded for it. */
final class Signature {
    /** Far more than any compiler writes, and few enough for a thread's stack. */
    private static final int DEEPEST = 400;
    private static final char END = '\uFFFF';
    private static final Node[] NONE = {};

    /** A type, a wildcard, or the declaration of a type variable. */
    static final class Node {
        /** The character that it begins with. A declaration has a colon. */
        final char kind;
        /** A variable's name, or a class's as the constant pool would have it. */
        final String name;
        /** A class's type arguments, or a declaration's bounds. */
        final Node[] parts;
        /** An array's component, a wildcard's bound, or the parameterised type that a class is a member of. */
        final Node next;

        Node(char kind, String name, Node[] parts, Node next) {
            this.kind = kind;
            this.name = name;
            this.parts = parts;
            this.next = next;
        }
    }

    Node[] variables = NONE;
    /** A field's type, a method's result, or a superclass. */
    Node main;
    /** A method's parameters, or a class's interfaces. */
    Node[] list = NONE;
    Node[] exceptions = NONE;

    private final String text;
    private int position;

    private Signature(String text) {
        this.text = text;
    }

    static Signature ofField(String text) {
        Signature signature = new Signature(text);
        signature.main = signature.type(0);
        return signature;
    }

    static Signature ofClass(String text) {
        Signature signature = new Signature(text);
        signature.readClass();
        return signature;
    }

    static Signature ofMethod(String text) {
        Signature signature = new Signature(text);
        signature.readMethod();
        return signature;
    }

    private void readClass() {
        readVariables();
        main = classType(0);
        ArrayList<Node> interfaces = new ArrayList<>();
        while (peek() == 'L') {
            interfaces.add(classType(0));
        }
        list = interfaces.toArray(NONE);
    }

    private void readMethod() {
        readVariables();
        expect('(');
        ArrayList<Node> nodes = new ArrayList<>();
        while (!accept(')')) {
            nodes.add(type(0));
        }
        list = nodes.toArray(NONE);
        main = accept('V') ? new Node('V', null, NONE, null) : type(0);
        nodes.clear();
        while (accept('^')) {
            nodes.add(peek() == 'T' ? referenceType(0) : classType(0));
        }
        exceptions = nodes.toArray(NONE);
    }

    private void readVariables() {
        if (!accept('<')) {
            return;
        }
        ArrayList<Node> declarations = new ArrayList<>();
        do {
            String name = identifier();
            ArrayList<Node> bounds = new ArrayList<>();
            expect(':');
            if (peek() != ':') {
                bounds.add(referenceType(0));
            }
            while (accept(':')) {
                bounds.add(referenceType(0));
            }
            declarations.add(new Node(':', name, bounds.toArray(NONE), null));
        } while (!accept('>'));
        variables = declarations.toArray(NONE);
    }

    private Node type(int depth) {
        char first = peek();
        if ("BCDFIJSZ".indexOf(first) < 0) {
            return referenceType(depth);
        }
        position++;
        return new Node(first, null, NONE, null);
    }

    private Node referenceType(int depth) {
        if (accept('[')) {
            return new Node('[', null, NONE, type(deeper(depth)));
        } else if (accept('T')) {
            String name = identifier();
            expect(';');
            return new Node('T', name, NONE, null);
        } else if (peek() != 'L') {
            throw error("Expected Field Type Signature");
        }
        return classType(depth);
    }

    private Node classType(int depth) {
        expect('L');
        StringBuilder name = new StringBuilder(identifier());
        while (accept('/')) {
            name.append('/').append(identifier());
        }
        Node owner = null;
        while (true) {
            Node[] arguments = accept('<') ? arguments(deeper(depth)) : NONE;
            if (accept(';')) {
                return new Node('L', name.toString(), arguments, owner);
            } else if (owner == null && arguments.length == 0 || !accept('.')) {
                throw error("expected '<' or ';' but got " + peek());
            }
            depth = deeper(depth);
            owner = new Node('L', name.toString(), arguments, owner);
            name.append('$').append(identifier());
        }
    }

    private Node[] arguments(int depth) {
        ArrayList<Node> arguments = new ArrayList<>();
        do {
            char first = peek();
            if (accept('*') || accept('+') || accept('-')) {
                arguments.add(new Node(first, null, NONE, first == '*' ? null : referenceType(depth)));
            } else {
                arguments.add(referenceType(depth));
            }
        } while (!accept('>'));
        return arguments.toArray(NONE);
    }

    private String identifier() {
        int start = position;
        while (position < text.length() && ".;[/<>:".indexOf(text.charAt(position)) < 0) {
            position++;
        }
        return text.substring(start, position);
    }

    private int deeper(int depth) {
        if (depth == DEEPEST) {
            throw error("types are nested more than " + DEEPEST + " deep");
        }
        return depth + 1;
    }

    private char peek() {
        return position < text.length() ? text.charAt(position) : END;
    }

    private boolean accept(char wanted) {
        if (peek() != wanted) {
            return false;
        }
        position++;
        return true;
    }

    private void expect(char wanted) {
        if (!accept(wanted)) {
            throw error("expected '" + wanted + "'");
        }
    }

    private GenericSignatureFormatError error(String problem) {
        return new GenericSignatureFormatError(
                "Signature Parse error: " + problem + "\n\tRemaining input: " + text.substring(position));
    }
}
