package java.security.cert;

import java.util.Iterator;
import java.util.Set;

/** A node in the tree of a chain's valid policies. */
public interface PolicyNode {
    PolicyNode getParent();

    Iterator<? extends PolicyNode> getChildren();

    int getDepth();

    String getValidPolicy();

    Set<? extends PolicyQualifierInfo> getPolicyQualifiers();

    Set<String> getExpectedPolicies();

    boolean isCritical();
}
