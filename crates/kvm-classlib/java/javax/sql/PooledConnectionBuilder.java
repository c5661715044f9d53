package javax.sql;

import java.sql.SQLException;
import java.sql.ShardingKey;

public interface PooledConnectionBuilder {
    PooledConnectionBuilder user(String user);

    PooledConnectionBuilder password(String password);

    PooledConnectionBuilder shardingKey(ShardingKey key);

    PooledConnectionBuilder superShardingKey(ShardingKey key);

    PooledConnection build() throws SQLException;
}
