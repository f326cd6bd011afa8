<template>
  <main>
    <p class="free">{{ $tc('free', free.length) }}</p>
    <el-input v-model="search" class="search" prefix-icon="el-icon-search" @keyup.esc.native="search = ''" />
    <el-table :data="shown" class="berths">
      <el-table-column label="Berth">
        <template slot-scope="{ row }">
          <router-link :to="`/berths/${row.code}`" :class="`open-${row.code}`">{{ row.code }}</router-link>
        </template>
      </el-table-column>
      <el-table-column label="Length">
        <template slot-scope="scope">{{ scope.row.length | metres(1) }}</template>
      </el-table-column>
      <el-table-column label="Boat">
        <template slot-scope="{ row }">
          <el-tag v-if="boats[row.code]" size="mini">{{ boats[row.code] }}</el-tag>
          <el-button v-else type="text" :class="`book-${row.code}`" @click="begin(row)">Book</el-button>
        </template>
      </el-table-column>
    </el-table>
    <el-dialog :visible.sync="isBooking" title="New booking">
      <el-form ref="form" :model="booking" :rules="rules">
        <el-form-item label="Boat" prop="boat">
          <el-input v-model="booking.boat" class="boat" />
        </el-form-item>
      </el-form>
      <span slot="footer">
        <el-button type="primary" class="confirm" @click="confirm">Confirm</el-button>
      </span>
    </el-dialog>
  </main>
</template>

<script>
import { mapGetters, mapState } from 'vuex';
import announces from '../mixins/announces';

export default {
  name: 'BerthList',
  mixins: [announces],
  data: () => ({
    search: '',
    isBooking: false,
    booking: { code: '', boat: '' },
    rules: { boat: [{ required: true, message: 'Name the boat' }] },
  }),
  computed: {
    ...mapState('berths', ['all', 'boats']),
    ...mapGetters('berths', ['free']),
    shown() {
      return this.all.filter((berth) => berth.code.includes(this.search));
    },
  },
  methods: {
    begin(berth) {
      this.booking.code = berth.code;
      this.isBooking = true;
    },
    confirm() {
      this.$refs.form.validate((isValid) => {
        if (!isValid) return;
        this.$store.commit('berths/moor', this.booking);
        this.announce(`${this.booking.boat} is at ${this.booking.code}`);
        this.$message({ message: 'Booked', type: 'success', duration: 0, showClose: true });
        this.isBooking = false;
      });
    },
  },
};
</script>
