package java.kvm.xml.xpath;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.xml.xpath.XPathExpressionException;
import org.w3c.dom.Node;

/** One step of a path. */
final class Step {
    Axis axis;
    final Predicate<Node> test;
    final List<Term> predicates = new ArrayList<>();
    /** How many nodes of the axis can matter, which a number as the first predicate bounds. */
    int enough = Integer.MAX_VALUE;

    Step(Axis axis, Predicate<Node> test) {
        this.axis = axis;
        this.test = test;
    }

    static void filter(List<Node> nodes, List<Term> predicates) throws XPathExpressionException {
        for (Term predicate : predicates) {
            int kept = 0;
            for (int i = 0, size = nodes.size(); i < size; i++) {
                Object value = predicate.at(nodes.get(i), i + 1, size);
                if (value instanceof Double ? (Double) value == i + 1 : Values.bool(value)) {
                    nodes.set(kept++, nodes.get(i));
                }
            }
            nodes.subList(kept, nodes.size()).clear();
        }
    }

    static Nodes follow(Nodes start, List<Step> steps) throws XPathExpressionException {
        Nodes nodes = start;
        // While no node is inside another, going down keeps them in order.
        boolean isFlat = start.size() <= 1;
        for (Step step : steps) {
            Nodes reached = step.from(nodes);
            boolean staysFlat = step.axis == Axis.CHILD || step.axis == Axis.SELF;
            boolean goesDown = staysFlat || step.axis == Axis.DESCENDANT || step.axis == Axis.DESCENDANT_OR_SELF;
            boolean isOrdered = nodes.size() <= 1 || step.axis == Axis.ATTRIBUTE || isFlat && goesDown;
            isFlat = isFlat && staysFlat || reached.size() <= 1;
            nodes = isOrdered ? reached : reached.sorted();
        }
        return nodes;
    }

    private Nodes from(Nodes nodes) throws XPathExpressionException {
        Nodes reached = new Nodes();
        List<Node> found = new ArrayList<>();
        // Most axes can reach a node from many others, and keeping it each time would take quadratic room.
        Set<Node> seen = nodes.size() > 1 && axis != Axis.CHILD && axis != Axis.ATTRIBUTE
                ? Collections.newSetFromMap(new IdentityHashMap<>()) : null;
        for (Node node : nodes.list) {
            found.clear();
            axis.collect(node, test, enough, found);
            filter(found, predicates);
            if (axis.isReverse()) {
                Collections.reverse(found);
            }
            if (seen != null) {
                found.removeIf(each -> !seen.add(each));
            }
            reached.list.addAll(found);
        }
        return reached;
    }
}
